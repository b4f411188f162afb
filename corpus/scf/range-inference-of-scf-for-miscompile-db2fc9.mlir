// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for scf.for (negative-value, unsigned)
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 1, batch 246, case 948
// OUTPUT: 22.1.8 with assertions=8108c366, 22.1.8=8108c366
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=negative-value,unsigned ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i4 = 4
// expected result 0 = 7
// actual   result 0 = -6
// native execution: confirms the wrong value

func.func @f(%arg0: i4) -> i4 {
  %c7_i4 = arith.constant 7 : i4
  %c-6_i4 = arith.constant -6 : i4
  %0 = scf.for unsigned %arg1 = %c7_i4 to %c-6_i4 step %arg0 iter_args(%arg2 = %c-6_i4) -> (i4)  : i4 {
    scf.yield %arg1 : i4
  }
  return %0 : i4
}
