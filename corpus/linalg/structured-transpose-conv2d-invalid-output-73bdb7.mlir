// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.transpose_conv2d: invalid output for arith.addf, arith.mulf, arith.sitofp, arith.truncf
// KIND: invalid-output
// BLAME: structured.transpose_conv2d
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 4, batch 80, case 810
// CAUSE: invalid-output | structured.transpose_conv2d | needs=nothing untested=dynamic-size,mixed-types ops=linalg.convolution,linalg.structured | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// CAUSE: assert | structured.transpose_conv2d | needs=nothing untested=dynamic-size,mixed-types ops=linalg.convolution,linalg.structured frame=tensor::EmptyOp::create | assertion 'expected only static sizes' in tensor::EmptyOp::build
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 4

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x5x2x2xf64>, %arg1: tensor<2x2x1x2xf32>, %arg2: tensor<?x?x?x?xi32>) -> tensor<2x2x1x2xf32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg2 : tensor<2x5x2x2xf64>, tensor<?x?x?x?xi32>) outs(%arg1 : tensor<2x2x1x2xf32>) -> tensor<2x2x1x2xf32>
    return %0 : tensor<2x2x1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.transpose_conv2d %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
