// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for scf.if
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/ranges, seed 201, batch 152, case 354
// OUTPUT: 22.1.8 with assertions=5c38be17, 22.1.8=5c38be17
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=nothing untested=boolean,negative-value,sparse-constant ops=scf.if | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i1 = 1
// expected result 0 = [[0, 0, 0], [0, 0, 0], [0, 0, -1]]
// actual   result 0 = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
// first difference at [0, 0]: expected 0, actual 1
// native execution: confirms the wrong value

func.func @f(%arg0: i1) -> tensor<3x3xi64> {
  %cst = arith.constant dense<1> : tensor<3x3xi64>
  %cst_0 = arith.constant sparse<2, -1> : tensor<3x3xi64>
  %0 = scf.if %arg0 -> (tensor<3x3xi64>) {
    scf.yield %cst_0 : tensor<3x3xi64>
  } else {
    scf.yield %cst : tensor<3x3xi64>
  }
  return %0 : tensor<3x3xi64>
}
