// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: ConvConverter: invalid output for tosa.conv2d (mixed-types, signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: ConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 72, batch 73, case 84
// CAUSE: invalid-output | ConvConverter | needs=mixed-types,signedness untested=quantized,unit-dim ops=tosa.conv2d | 'arith.extsi' op operand #N must be signless-fixed-width-integer-like, but got '!quant.uniform<uN:N.NeN:N>'
// FORMAT: 2
//
// 'arith.extsi' op operand #0 must be signless-fixed-width-integer-like, but got '!quant.uniform<u8:f32, 2.500000e-01:128>'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2x1xi8>, tensor<2x1x1x1xi8>, tensor<1x!quant.uniform<u8:f32, 2.500000e-01:128>>) -> tensor<1x2x2x2x!quant.uniform<u8:f32, 2.500000e-01:128>>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x2x1xi8>, %arg1: tensor<2x1x1x1xi8>, %arg2: tensor<1x!quant.uniform<u8:f32, 2.500000e-01:128>>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.conv2d"(%arg0, %arg1, %arg2, %0, %0) <{acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x2x2x1xi8>, tensor<2x1x1x1xi8>, tensor<1x!quant.uniform<u8:f32, 2.500000e-01:128>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2x!quant.uniform<u8:f32, 2.500000e-01:128>>
    "func.return"(%1) : (tensor<1x2x2x2x!quant.uniform<u8:f32, 2.500000e-01:128>>) -> ()
  }) : () -> ()
}) : () -> ()
