// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ArgMaxConverter: invalid output for tosa.argmax (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ArgMaxConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 42, batch 205, case 80
// CAUSE: invalid-output | ArgMaxConverter | needs=signedness untested=rank-0 ops=tosa.argmax | 'arith.constant' op integer return type must be signless
// CAUSE: invalid-output | ArgMinMaxConverter | needs=signedness untested=rank-0 ops=tosa.argmax | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>) -> tensor<ui32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>):
    %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<2xi32>) -> tensor<ui32>
    "func.return"(%0) : (tensor<ui32>) -> ()
  }) : () -> ()
}) : () -> ()
