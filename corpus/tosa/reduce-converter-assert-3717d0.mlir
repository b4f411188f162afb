// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: unreachable code in APFloat.cpp: This floating point format does not support NaN for tosa.reduce_min (flags, small-float)
// KIND: assert
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/tosa, seed 81, batch 151, case 23
// CAUSE: assert | ReduceConverter | needs=flags,small-float untested=unit-dim ops=tosa.reduce_min | unreachable code in APFloat.cpp: This floating point format does not support NaN
// FORMAT: 2
//
// unreachable code in APFloat.cpp: This floating point format does not support NaN

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf6E3M2FN>) -> tensor<1xf6E3M2FN>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf6E3M2FN>):
    %0 = "tosa.reduce_min"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<2xf6E3M2FN>) -> tensor<1xf6E3M2FN>
    "func.return"(%0) : (tensor<1xf6E3M2FN>) -> ()
  }) : () -> ()
}) : () -> ()
