// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))' | mlir-difftest compare %s -
//
// TITLE: MaxPool2dConverter: wrong result for tosa.max_pool2d (infinity, negative-value)
// KIND: miscompile
// BLAME: tosa-to-linalg-named: MaxPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 342, case 181
// OUTPUT: 22.1.8 with assertions=9c0ff42c, 22.1.8=9c0ff42c
// CAUSE: miscompile | MaxPool2dConverter | needs=infinity,negative-value untested=unit-dim ops=tosa.max_pool2d | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2x1x1xf32> = [[[[-inf]], [[-inf]]]]
// expected result 0 = [[[[-inf]], [[-inf]]]]
// actual   result 0 = [[[[-3.4028235e+38]], [[-3.4028235e+38]]]]
// first difference at [0, 0, 0, 0]: expected -inf, actual -3.4028235e+38
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xf32>):
    %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 2>}> : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32>
    "func.return"(%0) : (tensor<1x2x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()
