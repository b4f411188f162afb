// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.decompose: invalid output for arith.addf, arith.mulf, linalg.depthwise_conv_2d_nhwc_hwc
// KIND: invalid-output
// BLAME: structured.decompose
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 1, batch 17, case 283
// CAUSE: invalid-output | structured.decompose | needs=nothing untested=unit-dim ops=linalg.convolution,linalg.structured | expected type to be 'T' or a rank-reduced version. (size mismatch)
// FORMAT: 2
//
// expected type to be 'tensor<1x2x2x2xf32>' or a rank-reduced version. (size mismatch)

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<1x1x2xf32>, %arg2: tensor<1x1x1x2xf32>) -> tensor<1x1x1x2xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x2x2x2xf32>, tensor<1x1x2xf32>) outs(%arg2 : tensor<1x1x1x2xf32>) -> tensor<1x1x1x2xf32>
    return %0 : tensor<1x1x1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.decompose %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
