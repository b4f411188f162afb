// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: DepthwiseConvConverter: invalid output for tosa.depthwise_conv2d (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: DepthwiseConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 43, batch 222, case 394
// CAUSE: invalid-output | DepthwiseConvConverter | needs=signedness untested=unit-dim ops=tosa.depthwise_conv2d | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xui32>, tensor<1x2x2x2xui32>, tensor<1x2x2x2xui32>) -> tensor<1x2x1x4xui32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xui32>, %arg1: tensor<1x2x2x2xui32>, %arg2: tensor<1x2x2x2xui32>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xui32>}> : () -> tensor<1xui32>
    %1 = "tosa.depthwise_conv2d"(%arg2, %arg1, %arg0, %0, %0) <{acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<1x2x2x2xui32>, tensor<1x2x2x2xui32>, tensor<1xui32>, tensor<1xui32>, tensor<1xui32>) -> tensor<1x2x1x4xui32>
    "func.return"(%1) : (tensor<1x2x1x4xui32>) -> ()
  }) : () -> ()
}) : () -> ()
