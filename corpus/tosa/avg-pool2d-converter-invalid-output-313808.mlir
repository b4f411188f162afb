// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: AvgPool2dConverter: invalid output for tosa.avg_pool2d (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: AvgPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 51, batch 17, case 133
// CAUSE: invalid-output | AvgPool2dConverter | needs=signedness untested=unit-dim ops=tosa.avg_pool2d | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x2xui8>) -> tensor<1x2x1x2xui8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x2xui8>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
    %1 = "tosa.avg_pool2d"(%arg0, %0, %0) <{acc_type = i32, kernel = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x2x1x2xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x2x1x2xui8>
    "func.return"(%1) : (tensor<1x2x1x2xui8>) -> ()
  }) : () -> ()
}) : () -> ()
