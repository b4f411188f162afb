// RUN: mlir-opt %s --math-expand-ops | mlir-difftest compare %s -
//
// TITLE: math-expand-ops pattern for math.ctlz: wrong result (odd-integer)
// KIND: miscompile
// BLAME: math-expand-ops pattern for math.ctlz
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 119
// OUTPUT: 22.1.8 with assertions=9ad09304, 22.1.8=9ad09304
// CAUSE: miscompile | math-expand-ops pattern for math.ctlz | needs=odd-integer ops=math.ctlz | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i6 = 1
// expected result 0 = 5
// actual   result 0 = 4
// native execution: confirms the wrong value

func.func @f(%arg0: i6) -> i6 {
  %0 = math.ctlz %arg0 : i6
  return %0 : i6
}
