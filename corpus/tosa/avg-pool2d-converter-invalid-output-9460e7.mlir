// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: AvgPool2dConverter: invalid output for tosa.avg_pool2d
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: AvgPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 62, batch 226, case 463
// CAUSE: invalid-output | AvgPool2dConverter | needs=nothing untested=small-float,unit-dim ops=tosa.avg_pool2d | 'arith.trunci' op result #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.trunci' op result #0 must be signless-fixed-width-integer-like, but got 'f8E5M2FNUZ'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x4x3x1xf8E5M2FNUZ>) -> tensor<1x2x2x1xf8E5M2FNUZ>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x4x3x1xf8E5M2FNUZ>):
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf8E5M2FNUZ>}> : () -> tensor<1xf8E5M2FNUZ>
    %1 = "tosa.avg_pool2d"(%arg0, %0, %0) <{acc_type = i32, kernel = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}> : (tensor<1x4x3x1xf8E5M2FNUZ>, tensor<1xf8E5M2FNUZ>, tensor<1xf8E5M2FNUZ>) -> tensor<1x2x2x1xf8E5M2FNUZ>
    "func.return"(%1) : (tensor<1x2x2x1xf8E5M2FNUZ>) -> ()
  }) : () -> ()
}) : () -> ()
