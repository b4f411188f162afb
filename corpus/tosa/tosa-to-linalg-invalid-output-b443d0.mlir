// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ArgMaxConverter: invalid output for tosa.argmax
// KIND: invalid-output
// BLAME: tosa-to-linalg: ArgMaxConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 2, batch 44, case 589
// CAUSE: invalid-output | ArgMaxConverter | needs=nothing ops=tosa.argmax | 'linalg.generic' op result #N must be variadic of ranked tensor of any type values, but got 'T'
// CAUSE: invalid-output | ArgMinMaxConverter | needs=nothing ops=tosa.argmax | 'linalg.generic' op result #N must be variadic of ranked tensor of any non-token type values, but got 'T'
// FORMAT: 2
//
// 'linalg.generic' op result #0 must be variadic of ranked tensor of any type values, but got 'tensor<*xi32>'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<4xf32>) -> tensor<*xi32>
    "func.return"(%0) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()
