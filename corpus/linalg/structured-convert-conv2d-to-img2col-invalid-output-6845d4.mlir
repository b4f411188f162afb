// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.convert_conv2d_to_img2col: invalid output for arith.addi, arith.muli, linalg.depthwise_conv_2d_nhwc_hwc (encoding)
// KIND: invalid-output
// BLAME: structured.convert_conv2d_to_img2col
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/restructuring, seed 42, batch 75, case 716
// CAUSE: invalid-output | structured.convert_conv2d_to_img2col | needs=encoding untested=unit-dim ops=linalg.convolution,linalg.structured | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<1x1x2x1xi32>') doesn't match function result type ('tensor<1x1x2x1xi32, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2x2x1xi32, "layout">, %arg1: tensor<1x1x1xi32, "layout">, %arg2: tensor<1x1x2x1xi32, "layout">) -> tensor<1x1x2x1xi32, "layout"> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x2x2x1xi32, "layout">, tensor<1x1x1xi32, "layout">) outs(%arg2 : tensor<1x1x2x1xi32, "layout">) -> tensor<1x1x2x1xi32, "layout">
    return %0 : tensor<1x1x2x1xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
