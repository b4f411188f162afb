// RUN: mlir-opt %s --convert-math-to-libm | mlir-difftest compare %s -
//
// TITLE: ScalarOpToLibmCall: wrong result for math.fma (extreme-value)
// KIND: miscompile
// BLAME: convert-math-to-libm: ScalarOpToLibmCall
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/math, seed 62, batch 149, case 313
// OUTPUT: 22.1.8 with assertions=e6911b87, 22.1.8=e6911b87
// CAUSE: miscompile | ScalarOpToLibmCall | needs=extreme-value ops=math.fma | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: bf16 = -5.0
// input %arg1: bf16 = 1.68e+36
// expected result 0 = -8.43e+36
// actual   result 0 = -8.4e+36

func.func @f(%arg0: bf16, %arg1: bf16) -> bf16 {
  %0 = math.fma %arg0, %arg1, %arg0 : bf16
  return %0 : bf16
}
