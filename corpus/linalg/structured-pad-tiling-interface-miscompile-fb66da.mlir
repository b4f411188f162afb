// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad_tiling_interface: wrong result for arith.addf, arith.mulf, linalg.conv_2d_nhwc_hwcf (infinity)
// KIND: miscompile
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/padding, seed 7, batch 12, case 1
// OUTPUT: 22.1.8 with assertions=cd75d086, 22.1.8=cd75d086
// CAUSE: miscompile | structured.pad_tiling_interface | needs=infinity untested=unit-dim ops=linalg.convolution,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2x5x2xf32> = [[[[inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf]], [[inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf]]], [[[inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf]], [[inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf]]]]
// input %arg1: tensor<2x1x2x2xf32> = [[[[inf, inf], [inf, inf]]], [[[inf, inf], [inf, inf]]]]
// input %arg2: tensor<2x2x2x2xf32> = [[[[inf, inf], [inf, inf]], [[inf, inf], [inf, inf]]], [[[inf, inf], [inf, inf]], [[inf, inf], [inf, inf]]]]
// expected result 0 = [[[[inf, inf], [inf, inf]]], [[[inf, inf], [inf, inf]]]]
// actual   result 0 = [[[[nan, nan], [nan, nan]]], [[[nan, nan], [nan, nan]]]]
// first difference at [0, 0, 0, 0]: expected inf, actual nan
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x5x2xf32>, %arg1: tensor<2x1x2x2xf32>, %arg2: tensor<2x2x2x2xf32>) -> tensor<2x1x2x2xf32> {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg2 : tensor<2x2x5x2xf32>, tensor<2x2x2x2xf32>) outs(%arg1 : tensor<2x1x2x2xf32>) -> tensor<2x1x2x2xf32>
    return %0 : tensor<2x1x2x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [0, 0, 1, 0, 0, 3, 0] pad_to_multiple_of : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
