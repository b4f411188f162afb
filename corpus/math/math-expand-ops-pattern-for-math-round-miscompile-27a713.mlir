// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.round: wrong result
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.round
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 54, case 1493
// OUTPUT: 22.1.8 with assertions=bbb6cdc0, 22.1.8=bbb6cdc0
// CAUSE: miscompile | math-expand-ops pattern for math.round | needs=nothing ops=math.round | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 0.49999997
// expected result 0 = 0.0
// actual   result 0 = 1.0
// native execution: confirms the wrong value

func.func @f(%arg0: f32) -> f32 {
  %0 = math.round %arg0 : f32
  return %0 : f32
}
