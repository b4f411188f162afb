// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for arith.select
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#173716
// ORIGIN: arith/sequences, seed 2, batch 90, case 1057
// OUTPUT: 22.1.8 with assertions=1c81c961, 22.1.8=1c81c961
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=nothing untested=boolean,extreme-value,negative-value,sparse-constant ops=arith.select | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2xi1> = [1, 0]
// expected result 0 = [0, 3]
// actual   result 0 = [3, 3]
// first difference at [0]: expected 0, actual 3
// native execution: confirms the wrong value

func.func @f(%arg0: vector<2xi1>) -> vector<2xi8> {
  %cst = arith.constant dense<3> : vector<2xi8>
  %cst_0 = arith.constant sparse<1, -128> : vector<2xi8>
  %0 = arith.select %arg0, %cst_0, %cst : vector<2xi1>, vector<2xi8>
  return %0 : vector<2xi8>
}
