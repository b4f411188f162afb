// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.round: wrong result for math.roundeven
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.round
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 41, batch 27, case 463
// OUTPUT: 22.1.8 with assertions=44b5e01f, 22.1.8=44b5e01f
// CAUSE: miscompile | math-expand-ops pattern for math.roundeven | needs=nothing ops=math.roundeven | value
// CAUSE: miscompile | math-expand-ops pattern for math.round | needs=nothing ops=math.round | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 0.49999997
// expected result 0 = 0.0
// actual   result 0 = 1.0
// native execution: confirms the wrong value

func.func @f(%arg0: f32) -> f32 {
  %0 = math.roundeven %arg0 : f32
  return %0 : f32
}
