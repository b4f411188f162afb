// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.acosh: wrong result (extreme-value)
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.acosh
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 451
// OUTPUT: 22.1.8 with assertions=fc97f379, 22.1.8=fc97f379
// CAUSE: miscompile | math-expand-ops pattern for math.acosh | needs=extreme-value ops=math.acosh | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -65520.0
// expected result 0 = nan
// actual   result 0 = -inf
// native execution: confirms the wrong value

func.func @f(%arg0: f32) -> f32 {
  %0 = math.acosh %arg0 : f32
  return %0 : f32
}
