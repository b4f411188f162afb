// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for arith.cmpi, arith.trunci, arith.xori, scf.if (computed-condition)
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 2, batch 27, case 541
// OUTPUT: 22.1.8 with assertions=9cc86d79, 22.1.8=9cc86d79
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=computed-condition untested=boolean ops=scf.if,scf.parallel | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i64 = 1
// input %arg1: i64 = 2
// input %arg2: i64 = 1
// input %arg3: index = 1
// input %arg4: index = 0
// input %arg5: index = 1
// input %arg6: i64 = 0
// input %arg7: i64 = 2
// expected result 0 = 0
// actual   result 0 = 1
// native execution: confirms the wrong value

func.func @f(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: index, %arg4: index, %arg5: index, %arg6: i64, %arg7: i64) -> i1 {
  %0 = scf.parallel (%arg8) = (%arg3) to (%arg4) step (%arg5) init (%arg0) -> i64 {
    scf.reduce(%arg6 : i64) {
    ^bb0(%arg9: i64, %arg10: i64):
      scf.reduce.return %arg7 : i64
    }
  }
  %1 = arith.cmpi ult, %0, %arg1 : i64
  %2 = scf.if %1 -> (i1) {
    %3 = arith.trunci %arg2 : i64 to i1
    %4 = arith.xori %1, %3 : i1
    scf.yield %4 : i1
  } else {
    %true = arith.constant true
    scf.yield %true : i1
  }
  return %2 : i1
}
