// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.store, affine.vector_load, memref.alloc (loop-carried, vector-access)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/forwarding, seed 1, batch 66, case 638
// OUTPUT: 22.1.8 with assertions=b1b6be5f, 22.1.8=b1b6be5f
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=loop-carried,vector-access ops=affine.access,affine.for,memref.alloc,vector.reduction | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: memref<2xi32> = [1, 3]
// input %arg2: i32 = -2
// expected %arg1 after the call = [0, 3]
// actual   %arg1 after the call = [5, 3]
// first difference at [0]: expected 0, actual 5
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 1 {
    %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg0) -> (memref<2xi32>) {
      %alloc = memref.alloc() : memref<2xi32>
      affine.store %arg2, %arg5[1] : memref<2xi32>
      affine.yield %alloc : memref<2xi32>
    }
    %1 = affine.vector_load %arg0[0] : memref<2xi32>, vector<2xi32>
    %2 = vector.reduction <add>, %1 : vector<2xi32> into i32
    affine.store %2, %arg1[0] : memref<2xi32>
  }
  return
}
