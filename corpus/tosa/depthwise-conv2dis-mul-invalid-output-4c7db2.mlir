// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions))'
//
// TITLE: DepthwiseConv2DIsMul: invalid output for tosa.depthwise_conv2d
// KIND: invalid-output
// BLAME: tosa-optional-decompositions: DepthwiseConv2DIsMul
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 71, batch 243, case 53
// CAUSE: invalid-output | DepthwiseConv2DIsMul | needs=nothing untested=unit-dim ops=tosa.depthwise_conv2d | 'tosa.reshape' op cannot reshape N elements into N
// FORMAT: 2
//
// 'tosa.reshape' op cannot reshape 16 elements into 67108864

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>, tensor<1xf32>) -> tensor<1x2x2x16777216xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x2x2xf32>, %arg1: tensor<1x1x2x2xf32>, %arg2: tensor<1xf32>):
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.depthwise_conv2d"(%arg0, %arg1, %arg2, %0, %0) <{acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x16777216xf32>
    "func.return"(%1) : (tensor<1x2x2x16777216xf32>) -> ()
  }) : () -> ()
}) : () -> ()
