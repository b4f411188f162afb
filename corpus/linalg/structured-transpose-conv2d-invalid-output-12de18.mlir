// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.transpose_conv2d: invalid output for arith.addf, arith.mulf, arith.sitofp, linalg.conv_2d_nhwc_fhwc
// KIND: invalid-output
// BLAME: structured.transpose_conv2d
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 1, batch 73, case 499
// CAUSE: invalid-output | structured.transpose_conv2d | needs=nothing untested=mixed-types,unit-dim ops=linalg.convolution,linalg.structured | 'linalg.yield' op type of yield operand N ('T') doesn't match the element type of the enclosing linalg.generic op ('T')
// FORMAT: 2
//
// 'linalg.yield' op type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('f32')

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2x1x1xi32>, %arg1: tensor<1x2x2x1xf32>, %arg2: tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg1, %arg0 : tensor<1x2x2x1xf32>, tensor<1x2x1x1xi32>) outs(%arg2 : tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32>
    return %0 : tensor<1x1x2x1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.transpose_conv2d %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
