// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: PushDownUnPackThroughPadOp: invalid output for linalg.unpack, tensor.pad (dynamic-size)
// KIND: invalid-output
// BLAME: apply_patterns.linalg.data_layout_propagation: PushDownUnPackThroughPadOp
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 1, batch 121, case 782
// CAUSE: invalid-output | PushDownUnPackThroughPadOp | needs=dynamic-size untested=unit-dim ops=linalg.unpack,tensor.pad | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 3

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x1x3xi32>, %arg1: index, %arg2: i32, %arg3: tensor<2x2x2xi32>, %arg4: index) -> tensor<?x?x?xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [3] into %arg3 : tensor<2x2x1x3xi32> -> tensor<2x2x2xi32>
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %unpack low[%c0, 0, %arg4] high[%c0, %arg4, %arg1] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index):
      tensor.yield %arg2 : i32
    } : tensor<2x2x2xi32> to tensor<?x?x?xi32>
    return %padded : tensor<?x?x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.data_layout_propagation
    } : !transform.any_op
    transform.yield 
  }
}
