// RUN: mlir-opt %s --scf-for-loop-peeling
//
// TITLE: ForLoopPeelingPattern: invalid output for scf.for
// KIND: invalid-output
// BLAME: scf-for-loop-peeling: ForLoopPeelingPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#216631
// ORIGIN: linalg/loops, seed 1, batch 83, case 103
// CAUSE: invalid-output | ForLoopPeelingPattern | needs=nothing ops=scf.for | 'affine.apply' op operand #N must be variadic of T, but got 'T'
// FORMAT: 2
//
// 'affine.apply' op operand #0 must be variadic of index, but got 'i32'

func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %0 = scf.for %arg3 = %arg1 to %arg2 step %arg0 iter_args(%arg4 = %arg2) -> (i32)  : i32 {
    scf.yield %arg2 : i32
  }
  return %0 : i32
}
