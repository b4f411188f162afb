// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: WhileMoveIfDown: wrong result for arith.cmpi, scf.if, scf.while (computed-condition)
// KIND: miscompile
// BLAME: canonicalize: WhileMoveIfDown
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#219456
// ORIGIN: linalg/loops, seed 1, batch 306, case 732
// OUTPUT: 22.1.8 with assertions=b860996f, 22.1.8=b860996f
// CAUSE: miscompile | WhileMoveIfDown | needs=computed-condition untested=boolean ops=scf.if,scf.while | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i8 = 0
// input %arg1: i8 = 1
// input %arg2: i8 = 2
// input %arg3: i8 = 0
// expected result 0 = 1
// actual   result 0 = 2
// native execution: confirms the wrong value

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
  %0:4 = scf.while (%arg4 = %arg0, %arg5 = %arg0) : (i8, i8) -> (i8, i8, i8, i8) {
    %1 = arith.cmpi sle, %arg4, %arg3 : i8
    %2 = scf.if %1 -> (i8) {
      scf.yield %arg1 : i8
    } else {
      scf.yield %arg2 : i8
    }
    scf.condition(%1) %arg4, %arg5, %2, %2 : i8, i8, i8, i8
  } do {
  ^bb0(%arg4: i8, %arg5: i8, %arg6: i8, %arg7: i8):
    scf.yield %arg5, %arg7 : i8, i8
  }
  return %0#0 : i8
}
