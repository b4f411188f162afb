// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.exp2: wrong result (small-float)
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.exp2
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 7, batch 158, case 682
// OUTPUT: 22.1.8 with assertions=737b5626, 22.1.8=737b5626
// CAUSE: miscompile | math-expand-ops pattern for math.exp2 | needs=small-float ops=math.exp2 | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f8E5M2 = 10.0
// expected result 0 = 1000.0
// actual   result 0 = 3000.0

func.func @f(%arg0: f8E5M2) -> f8E5M2 {
  %0 = math.exp2 %arg0 : f8E5M2
  return %0 : f8E5M2
}
