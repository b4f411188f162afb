// RUN: mlir-opt %s --convert-math-to-funcs | mlir-difftest compare %s -
//
// TITLE: FPowIOpLowering: wrong result for math.fpowi (scalable)
// KIND: miscompile
// BLAME: convert-math-to-funcs: FPowIOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 11, batch 54, case 383
// OUTPUT: 22.1.8 with assertions=61218bd0, 22.1.8=61218bd0
// CAUSE: miscompile | FPowIOpLowering | needs=scalable untested=mixed-types ops=math.fpowi | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xf32> = [2.0, 1.0]
// input %arg1: vector<[1]xi32> = [-3, 2]
// expected result 0 = [0.125, 1.0]
// actual   result 0 = [0.125, 0.0]
// first difference at [1]: expected 1.0, actual 0.0

func.func @f(%arg0: vector<[1]xf32>, %arg1: vector<[1]xi32>) -> vector<[1]xf32> {
  %0 = math.fpowi %arg0, %arg1 : vector<[1]xf32>, vector<[1]xi32>
  return %0 : vector<[1]xf32>
}
