// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.flatten_elementwise: invalid output for linalg.transpose
// KIND: invalid-output
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 1, batch 109, case 2
// CAUSE: invalid-output | structured.flatten_elementwise | needs=nothing ops=linalg.structured | 'linalg.transpose' op size of permutation N does not match the argument rank N
// FORMAT: 2
//
// 'linalg.transpose' op size of permutation 2 does not match the argument rank 1

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) permutation = [0, 1] 
    return %transposed : tensor<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
