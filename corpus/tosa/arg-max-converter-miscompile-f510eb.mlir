// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: ArgMaxConverter: wrong result for tosa.argmax (extreme-value, infinity, mixed-types, negative-value)
// KIND: miscompile
// BLAME: tosa-to-linalg: ArgMaxConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: reduced from arg-max-converter-miscompile-f510eb.mlir
// OUTPUT: 22.1.8 with assertions=58eeade5, 22.1.8=58eeade5
// CAUSE: miscompile | ArgMaxConverter | needs=extreme-value,infinity,mixed-types,negative-value ops=tosa.argmax | value
// CAUSE: miscompile | ArgMinMaxConverter | needs=extreme-value,infinity,mixed-types,negative-value ops=tosa.argmax | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2x2xf32> = [[[nan, -0.1], [255.0, nan]], [[-3.4028235e+38, 4.0], [-0.0, -1.0]]]
// expected result 0 = [[1, 1], [0, 1]]
// actual   result 0 = [[0, 1], [0, 1]]
// first difference at [0, 0]: expected 1, actual 0
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2xf32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x2xf32>):
    %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<2x2x2xf32>) -> tensor<2x2xi32>
    "func.return"(%0) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
