// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: SimplifyTrivialLoops: wrong result for scf.for
// KIND: miscompile
// BLAME: canonicalize: SimplifyTrivialLoops
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 11, batch 2, case 14
// OUTPUT: 22.1.8 with assertions=9fad9820, 22.1.8=9fad9820
// CAUSE: miscompile | SimplifyTrivialLoops | needs=nothing untested=negative-value,odd-integer ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i4 = 1
// input %arg1: i4 = 2
// expected result 0 = 1
// actual   result 0 = 2
// native execution: confirms the wrong value

func.func @f(%arg0: i4, %arg1: i4) -> i4 {
  %c-3_i4 = arith.constant -3 : i4
  %c6_i4 = arith.constant 6 : i4
  %0 = scf.for %arg2 = %c-3_i4 to %c6_i4 step %arg1 iter_args(%arg3 = %arg1) -> (i4)  : i4 {
    scf.yield %arg0 : i4
  }
  return %0 : i4
}
