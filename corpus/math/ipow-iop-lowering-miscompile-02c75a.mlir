// RUN: mlir-opt %s --convert-math-to-funcs | mlir-difftest compare %s -
//
// TITLE: IPowIOpLowering: wrong result for math.ipowi (scalable)
// KIND: miscompile
// BLAME: convert-math-to-funcs: IPowIOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 21, batch 17, case 149
// OUTPUT: 22.1.8 with assertions=acf6d1c8, 22.1.8=acf6d1c8
// CAUSE: miscompile | IPowIOpLowering | needs=scalable ops=math.ipowi | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]x2xi32> = [[2, 3], [1, 3]]
// input %arg1: vector<[1]x2xi32> = [[-2, -4], [-4, -1]]
// expected result 0 = [[4, -64], [-4, -1]]
// actual   result 0 = [[4, -64], [0, 0]]
// first difference at [1, 0]: expected -4, actual 0

func.func @f(%arg0: vector<[1]x2xi32>, %arg1: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
  %0 = math.ipowi %arg1, %arg0 : vector<[1]x2xi32>
  return %0 : vector<[1]x2xi32>
}
