// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: ConvConverter: invalid output for tosa.conv2d
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: ConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 31, batch 205, case 454
// CAUSE: invalid-output | ConvConverter | needs=nothing untested=unit-dim ops=tosa.conv2d | 'arith.extf' op operand #N must be floating-point-like, but got 'T'
// FORMAT: 2
//
// 'arith.extf' op operand #0 must be floating-point-like, but got 'i48'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3x2x1xi48>, tensor<1xi48>, tensor<1x2x2x1xi48>) -> tensor<1x1x1x1xi48>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x3x2x1xi48>, %arg1: tensor<1xi48>, %arg2: tensor<1x2x2x1xi48>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
    %1 = "tosa.conv2d"(%arg0, %arg2, %arg1, %0, %0) <{acc_type = f32, dilation = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<1x3x2x1xi48>, tensor<1x2x2x1xi48>, tensor<1xi48>, tensor<1xi48>, tensor<1xi48>) -> tensor<1x1x1x1xi48>
    "func.return"(%1) : (tensor<1x1x1x1xi48>) -> ()
  }) : () -> ()
}) : () -> ()
