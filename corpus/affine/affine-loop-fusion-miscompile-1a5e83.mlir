// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion{maximal}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-fusion: new undefined behaviour for affine.for, affine.load, affine.store
// KIND: miscompile
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 1, batch 3, case 129
// OUTPUT: 22.1.8 with assertions=dadd2b5e, 22.1.8=dadd2b5e
// CAUSE: miscompile | affine-loop-fusion | needs=nothing ops=affine.access,affine.for | undefined
// FORMAT: 2
//
// new undefined behaviour: affine.load is out of bounds
// input %arg0: i32 = 2
// input %arg1: memref<2xi32> = [3, 1]
// input %arg2: i32 = 3
// input %arg3: memref<2xi32> = [-2, -4]
// expected %arg1 after the call = [-4, 1]
// expected %arg3 after the call = [3, -4]
// allocation: memref.alloc 1 of 1 in @f of the output
// access: affine.load 1 of 1 in @f of the output

func.func @f(%arg0: i32, %arg1: memref<2xi32>, %arg2: i32, %arg3: memref<2xi32>) {
  affine.for %arg4 = 1 to 2 {
    affine.store %arg2, %arg3[0] : memref<2xi32>
  }
  affine.for %arg4 = 0 to 2 {
    %0 = affine.for %arg5 = 0 to 2 iter_args(%arg6 = %arg0) -> (i32) {
      %1 = affine.load %arg3[%arg4] : memref<2xi32>
      affine.store %arg6, %arg1[0] : memref<2xi32>
      affine.yield %1 : i32
    }
  }
  return
}
