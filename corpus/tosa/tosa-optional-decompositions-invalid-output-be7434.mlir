// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions))'
//
// TITLE: DepthwiseConv2DIsMul: invalid output for tosa.depthwise_conv2d (mixed-types)
// KIND: invalid-output
// BLAME: tosa-optional-decompositions: DepthwiseConv2DIsMul
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 141, case 969
// CAUSE: invalid-output | DepthwiseConv2DIsMul | needs=mixed-types untested=unit-dim ops=tosa.depthwise_conv2d | 'tosa.pad' op expect input and output to have same element type, got 'T' and 'T'
// FORMAT: 2
//
// 'tosa.pad' op expect input and output to have same element type, got 'i32' and 'i8'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>) -> tensor<1x2x2x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1x1x2x1xi8>, %arg2: tensor<1xi32>):
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.depthwise_conv2d"(%arg1, %arg0, %arg2, %0, %1) <{acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x1x2x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
    "func.return"(%2) : (tensor<1x2x2x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()
