// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ArgMaxConverter: invalid output for tosa.argmax (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ArgMaxConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 46, batch 42, case 1187
// CAUSE: invalid-output | ArgMaxConverter | needs=dynamic-size ops=tosa.argmax | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// CAUSE: invalid-output | ArgMinMaxConverter | needs=dynamic-size ops=tosa.argmax | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>):
    %0 = "tosa.argmax"(%arg0) <{axis = 1 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<2x2xi32>) -> tensor<?xi32>
    "func.return"(%0) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
