// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: DepthwiseConvConverter: invalid output for tosa.depthwise_conv2d (mixed-types, quantized)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: DepthwiseConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 51, batch 53, case 459
// CAUSE: invalid-output | DepthwiseConvConverter | needs=mixed-types,quantized untested=unit-dim ops=tosa.depthwise_conv2d | 'arith.addi' op operand #N must be signless-integer-like, but got '!quant.uniform<T:N.NeN>'
// FORMAT: 2
//
// 'arith.addi' op operand #0 must be signless-integer-like, but got '!quant.uniform<i16:f32, 5.000000e-01>'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x3x1xi8>, tensor<1x!quant.uniform<i16:f32, 5.000000e-01>>, tensor<2x2x1x2xi8>) -> tensor<1x1x2x2x!quant.uniform<i16:f32, 5.000000e-01>>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x3x1xi8>, %arg1: tensor<1x!quant.uniform<i16:f32, 5.000000e-01>>, %arg2: tensor<2x2x1x2xi8>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.depthwise_conv2d"(%arg0, %arg2, %arg1, %0, %0) <{acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 1>}> : (tensor<1x1x3x1xi8>, tensor<2x2x1x2xi8>, tensor<1x!quant.uniform<i16:f32, 5.000000e-01>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x2x!quant.uniform<i16:f32, 5.000000e-01>>
    "func.return"(%1) : (tensor<1x1x2x2x!quant.uniform<i16:f32, 5.000000e-01>>) -> ()
  }) : () -> ()
}) : () -> ()
