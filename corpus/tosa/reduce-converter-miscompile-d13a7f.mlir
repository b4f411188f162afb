// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: ReduceConverter: wrong result for tosa.reduce_min (infinity)
// KIND: miscompile
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#222140
// ORIGIN: linalg/tosa, seed 1, batch 30, case 22
// OUTPUT: 22.1.8 with assertions=393e32d6, 22.1.8=393e32d6
// CAUSE: miscompile | ReduceConverter | needs=infinity untested=unit-dim ops=tosa.reduce_min | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xf32> = [[inf, inf], [inf, inf]]
// expected result 0 = [[inf, inf]]
// actual   result 0 = [[3.4028235e+38, 3.4028235e+38]]
// first difference at [0, 0]: expected inf, actual 3.4028235e+38

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xf32>) -> tensor<1x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xf32>):
    %0 = "tosa.reduce_min"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<2x2xf32>) -> tensor<1x2xf32>
    "func.return"(%0) : (tensor<1x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
