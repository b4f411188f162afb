// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: ReduceConverter: wrong result for tosa.reduce_max (infinity, negative-value)
// KIND: miscompile
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 11, batch 7, case 6
// OUTPUT: 22.1.8 with assertions=7759259a, 22.1.8=7759259a
// CAUSE: miscompile | ReduceConverter | needs=infinity,negative-value untested=unit-dim ops=tosa.reduce_max | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2x2xf32> = [[[-inf, -inf], [-inf, -inf]]]
// expected result 0 = [[[-inf], [-inf]]]
// actual   result 0 = [[[-3.4028235e+38], [-3.4028235e+38]]]
// first difference at [0, 0, 0]: expected -inf, actual -3.4028235e+38
// native execution: the output does not lower to LLVM and run

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2xf32>) -> tensor<1x2x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x2xf32>):
    %0 = "tosa.reduce_max"(%arg0) <{axis = 2 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<1x2x2xf32>) -> tensor<1x2x1xf32>
    "func.return"(%0) : (tensor<1x2x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()
