// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: BubbleUpPackOpThroughReshapeOp: wrong result for linalg.pack, tensor.expand_shape
// KIND: miscompile
// BLAME: apply_patterns.linalg.data_layout_propagation: BubbleUpPackOpThroughReshapeOp
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 3, batch 129, case 745
// CAUSE: miscompile | BubbleUpPackOpThroughReshapeOp | needs=nothing untested=unit-dim ops=linalg.pack,tensor.expand_shape | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -2.0
// input %arg1: tensor<4x3xf32> = [[4.0, 2.0, 0.0], [-2.0, -2.0, 0.0], [0.0, 1.0, 4.0], [-3.0, -4.0, -3.0]]
// input %arg2: tensor<2x1x2x2x3xf32> = [[[[[-4.0, 0.0, 2.0], [-1.0, 4.0, 1.0]], [[2.0, -2.0, -3.0], [-1.0, 3.0, 3.0]]]], [[[[-4.0, -3.0, -2.0], [1.0, -1.0, 3.0]], [[1.0, -4.0, 0.0], [0.0, 0.0, 3.0]]]]]
// expected result 0 = [[[[[4.0, -2.0, -2.0], [2.0, -2.0, -2.0]], [[0.0, 0.0, -2.0], [-2.0, -2.0, -2.0]]]], [[[[0.0, -3.0, -2.0], [1.0, -4.0, -2.0]], [[4.0, -3.0, -2.0], [-2.0, -2.0, -2.0]]]]]
// actual   result 0 = [[[[[4.0, -2.0, 0.0], [2.0, -2.0, 1.0]], [[0.0, 0.0, 4.0], [-2.0, -2.0, -2.0]]]], [[[[-3.0, -2.0, -2.0], [-4.0, -2.0, -2.0]], [[-3.0, -2.0, -2.0], [-2.0, -2.0, -2.0]]]]]
// first difference at [0, 0, 0, 0, 2]: expected -2.0, actual 0.0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: f32, %arg1: tensor<4x3xf32>, %arg2: tensor<2x1x2x2x3xf32>) -> tensor<2x1x2x2x3xf32> {
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [2, 2, 3] : tensor<4x3xf32> into tensor<2x2x3xf32>
    %pack = linalg.pack %expanded padding_value(%arg0 : f32) inner_dims_pos = [2, 1] inner_tiles = [2, 3] into %arg2 : tensor<2x2x3xf32> -> tensor<2x1x2x2x3xf32>
    return %pack : tensor<2x1x2x2x3xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.data_layout_propagation
    } : !transform.any_op
    transform.yield 
  }
}
