// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad_tiling_interface: invalid output for linalg.transpose (signedness)
// KIND: invalid-output
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 31, batch 193, case 262
// CAUSE: invalid-output | structured.pad_tiling_interface | needs=signedness ops=linalg.structured | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x2xui8>, %arg1: tensor<2x2x2xui8>) -> tensor<2x2x2xui8> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2x2xui8>) outs(%arg1 : tensor<2x2x2xui8>) permutation = [2, 1, 0] 
    return %transposed : tensor<2x2x2xui8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
