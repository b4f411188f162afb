// RUN: mlir-opt %s --convert-math-to-libm | mlir-difftest compare %s -
//
// TITLE: ScalarOpToLibmCall: wrong result for math.floor (scalable)
// KIND: miscompile
// BLAME: convert-math-to-libm: ScalarOpToLibmCall
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/math, seed 3, batch 47, case 580
// OUTPUT: 22.1.8 with assertions=10ed9530, 22.1.8=10ed9530
// CAUSE: miscompile | ScalarOpToLibmCall | needs=scalable ops=math.floor | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xf32> = [2.0, 1.0]
// expected result 0 = [2.0, 1.0]
// actual   result 0 = [2.0, 0.0]
// first difference at [1]: expected 1.0, actual 0.0

func.func @f(%arg0: vector<[1]xf32>) -> vector<[1]xf32> {
  %0 = math.floor %arg0 : vector<[1]xf32>
  return %0 : vector<[1]xf32>
}
