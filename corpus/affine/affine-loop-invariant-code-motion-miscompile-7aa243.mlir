// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.store (loop-bound)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/forwarding, seed 1, batch 13, case 5
// OUTPUT: 22.1.8 with assertions=899e4dc3, 22.1.8=899e4dc3
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=loop-bound untested=rank-0 ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: i32 = 4
// input %arg1: memref<i32> = 1
// expected %arg1 after the call = 1
// actual   %arg1 after the call = 4
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: memref<i32>) {
  affine.for %arg2 = 0 to 0 {
    affine.store %arg0, %arg1[] : memref<i32>
  }
  return
}
