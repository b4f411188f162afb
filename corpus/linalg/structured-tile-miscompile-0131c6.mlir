// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.tile_using_forall: new undefined behaviour for arith.maxui, linalg.pooling_nhwc_max_unsigned
// KIND: miscompile
// BLAME: structured.tile_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tiling, seed 1, batch 144, case 25
// OUTPUT: 22.1.8 with assertions=ef8dc487, 22.1.8=ef8dc487
// CAUSE: miscompile | structured.tile_using_forall | needs=nothing untested=unit-dim ops=linalg.convolution,linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: tensor.extract_slice is out of bounds
// input %arg0: tensor<2x2x1x2xi32> = [[[[2, 3]], [[1, 3]]], [[[-2, -4]], [[-4, -1]]]]
// input %arg1: tensor<2x1xi32> = [[4], [-4]]
// input %arg2: tensor<2x1x1x2xi32> = [[[[-2, 1]]], [[[-1, 4]]]]
// expected result 0 = [[[[-2, 3]]], [[[-1, -1]]]]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x1x2xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x1x1x2xi32>) -> tensor<2x1x1x2xi32> {
    %0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x2x1x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1x1x2xi32>) -> tensor<2x1x1x2xi32>
    return %0 : tensor<2x1x1x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.pooling_nhwc_max_unsigned"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [2, 3, 4, 1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
