// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.store, memref.copy (non-affine-access)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/forwarding, seed 72, batch 147, case 186
// OUTPUT: 22.1.8 with assertions=810151ae, 22.1.8=810151ae
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=non-affine-access untested=loop-carried ops=affine.access,affine.for,memref.copy | value
// FORMAT: 2
//
// %arg2 after the call has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: i32 = 1
// input %arg2: memref<2xi32> = [3, -2]
// expected %arg2 after the call = [2, 3]
// actual   %arg2 after the call = [1, 3]
// first difference at [0]: expected 2, actual 1
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: memref<2xi32>) {
  %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg0) -> (memref<2xi32>) {
    memref.copy %arg4, %arg2 : memref<2xi32> to memref<2xi32>
    affine.store %arg1, %arg0[0] : memref<2xi32>
    affine.yield %arg2 : memref<2xi32>
  }
  return
}
