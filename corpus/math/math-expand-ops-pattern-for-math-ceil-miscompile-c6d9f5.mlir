// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.ceil: wrong result (negative-value)
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.ceil
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#218111
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 8
// OUTPUT: 22.1.8 with assertions=364f3ba2, 22.1.8=364f3ba2
// CAUSE: miscompile | math-expand-ops pattern for math.ceil | needs=negative-value ops=math.ceil | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -0.0
// expected result 0 = -0.0
// actual   result 0 = 0.0
// native execution: confirms the wrong value

func.func @f(%arg0: f32) -> f32 {
  %0 = math.ceil %arg0 : f32
  return %0 : f32
}
