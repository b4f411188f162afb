// RUN: mlir-opt %s --convert-math-to-funcs=convert-ctlz | mlir-difftest compare %s -
//
// TITLE: CtlzOpLowering: wrong result for math.ctlz (scalable)
// KIND: miscompile
// BLAME: convert-math-to-funcs: CtlzOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 156, case 120
// OUTPUT: 22.1.8 with assertions=dffa0e9c, 22.1.8=dffa0e9c
// CAUSE: miscompile | CtlzOpLowering | needs=scalable ops=math.ctlz | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xi32> = [4, 1]
// expected result 0 = [29, 31]
// actual   result 0 = [29, 0]
// first difference at [1]: expected 31, actual 0

func.func @f(%arg0: vector<[1]xi32>) -> vector<[1]xi32> {
  %0 = math.ctlz %arg0 : vector<[1]xi32>
  return %0 : vector<[1]xi32>
}
