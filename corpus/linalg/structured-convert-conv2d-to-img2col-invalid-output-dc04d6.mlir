// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.convert_conv2d_to_img2col: invalid output for arith.addi, arith.muli, linalg.depthwise_conv_2d_nhwc_hwc
// KIND: invalid-output
// BLAME: structured.convert_conv2d_to_img2col
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#225252
// ORIGIN: linalg/restructuring, seed 1, batch 73, case 501
// CAUSE: invalid-output | structured.convert_conv2d_to_img2col | needs=nothing ops=linalg.convolution,linalg.structured | 'linalg.batch_matvec' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.batch_matvec' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 2

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x3x3x2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x3x2xi32>, tensor<2x2x2xi32>) outs(%arg2 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
    return %0 : tensor<2x2x2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
