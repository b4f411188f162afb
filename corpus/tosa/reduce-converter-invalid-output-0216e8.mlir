// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: invalid output for tosa.reduce_max (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 31, batch 176, case 119
// CAUSE: invalid-output | ReduceConverter | needs=signedness untested=unit-dim ops=tosa.reduce_max | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xui8>) -> tensor<1xui8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xui8>):
    %0 = "tosa.reduce_max"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<2xui8>) -> tensor<1xui8>
    "func.return"(%0) : (tensor<1xui8>) -> ()
  }) : () -> ()
}) : () -> ()
