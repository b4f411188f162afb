// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.clampf: wrong result
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.clampf
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#175012
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 503
// OUTPUT: 22.1.8 with assertions=9f644908, 22.1.8=9f644908
// CAUSE: miscompile | math-expand-ops pattern for math.clampf | needs=nothing ops=math.clampf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 1.0
// input %arg1: f32 = 2.0
// input %arg2: f32 = 3.0
// expected result 0 = 2.0
// actual   result 0 = 3.0
// native execution: confirms the wrong value

func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
  %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
  return %0 : f32
}
