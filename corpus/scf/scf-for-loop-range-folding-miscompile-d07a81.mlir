// RUN: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//
// TITLE: scf-for-loop-range-folding: new undefined behaviour for arith.muli, scf.for (zero)
// KIND: miscompile
// BLAME: scf-for-loop-range-folding
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#188995
// ORIGIN: linalg/loops, seed 4, batch 5, case 190
// OUTPUT: 22.1.8 with assertions=109c3acb, 22.1.8=109c3acb
// CAUSE: miscompile | scf-for-loop-range-folding | needs=zero ops=scf.for | undefined
// FORMAT: 2
//
// new undefined behaviour: scf.for has a step that is not positive
// input %arg0: i32 = 0
// input %arg1: i32 = 0
// input %arg2: i32 = 1

func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
  %c4_i32 = arith.constant 4 : i32
  %0:2 = scf.for %arg3 = %arg0 to %arg1 step %c4_i32 iter_args(%arg4 = %c4_i32, %arg5 = %arg2) -> (i32, i32)  : i32 {
    %1 = arith.muli %arg3, %arg0 : i32
    scf.yield %arg4, %arg5 : i32, i32
  }
  return
}
