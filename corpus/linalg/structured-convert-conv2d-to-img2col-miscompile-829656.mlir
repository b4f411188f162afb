// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.convert_conv2d_to_img2col: wrong result for arith.andi, arith.ori, linalg.conv_2d_nhwc_fhwc
// KIND: miscompile
// BLAME: structured.convert_conv2d_to_img2col
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 1, batch 73, case 6
// OUTPUT: 22.1.8 with assertions=a74b2d44, 22.1.8=a74b2d44
// CAUSE: miscompile | structured.convert_conv2d_to_img2col | needs=nothing ops=linalg.convolution,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x3x3x1xi1> = [[[[1], [0], [0]], [[1], [1], [0]], [[1], [0], [0]]], [[[0], [0], [1]], [[0], [1], [1]], [[1], [0], [0]]]]
// input %arg1: tensor<1x2x2x1xi1> = [[[[1], [0]], [[1], [1]]]]
// input %arg2: tensor<2x2x2x1xi1> = [[[[0], [0]], [[0], [0]]], [[[1], [1]], [[0], [0]]]]
// expected result 0 = [[[[1], [1]], [[1], [1]]], [[[1], [1]], [[1], [1]]]]
// actual   result 0 = [[[[1], [1]], [[0], [1]]], [[[0], [1]], [[1], [1]]]]
// first difference at [0, 1, 0, 0]: expected 1, actual 0
// native execution: the output does not lower to LLVM and run

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x3x3x1xi1>, %arg1: tensor<1x2x2x1xi1>, %arg2: tensor<2x2x2x1xi1>) -> tensor<2x2x2x1xi1> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x3x1xi1>, tensor<1x2x2x1xi1>) outs(%arg2 : tensor<2x2x2x1xi1>) -> tensor<2x2x2x1xi1>
    return %0 : tensor<2x2x2x1xi1>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
