// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.asinh: wrong result (extreme-value)
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.asinh
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 447
// OUTPUT: 22.1.8 with assertions=4f5188ce, 22.1.8=4f5188ce
// CAUSE: miscompile | math-expand-ops pattern for math.asinh | needs=extreme-value ops=math.asinh | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -inf
// expected result 0 = -inf
// actual   result 0 = nan
// native execution: confirms the wrong value

func.func @f(%arg0: f32) -> f32 {
  %0 = math.asinh %arg0 : f32
  return %0 : f32
}
