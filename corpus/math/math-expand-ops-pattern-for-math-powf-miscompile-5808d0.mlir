// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.powf: wrong result (zero)
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.powf
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#193231
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 11
// OUTPUT: 22.1.8 with assertions=6b64d942, 22.1.8=6b64d942
// CAUSE: miscompile | math-expand-ops pattern for math.powf | needs=zero ops=math.powf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -1.0
// input %arg1: f32 = -2.0
// expected result 0 = 1.0
// actual   result 0 = nan
// native execution: confirms the wrong value

func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = math.powf %arg0, %arg1 : f32
  return %0 : f32
}
