// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: StepCompareFolder: wrong result for arith.cmpi, vector.step (scalable)
// KIND: miscompile
// BLAME: canonicalize: StepCompareFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 1, batch 15, case 261
// OUTPUT: 22.1.8 with assertions=bf54df65, 22.1.8=bf54df65
// CAUSE: miscompile | StepCompareFolder | needs=scalable untested=boolean ops=vector.step | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 4
// expected result 0 = [0, 0, 1, 1]
// actual   result 0 = [0, 0, 0, 0]
// first difference at [2]: expected 1, actual 0

func.func @f() -> vector<[1]xi1> {
  %cst = arith.constant dense<1> : vector<[1]xindex>
  %0 = vector.step : vector<[1]xindex>
  %1 = arith.cmpi ugt, %0, %cst : vector<[1]xindex>
  return %1 : vector<[1]xi1>
}
