// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion{maximal}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-fusion: wrong result for affine.for, affine.load, affine.store, arith.mulf (non-affine-access)
// KIND: miscompile
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 41, batch 68, case 515
// OUTPUT: 22.1.8 with assertions=4ff7ee53, 22.1.8=4ff7ee53
// CAUSE: miscompile | affine-loop-fusion | needs=non-affine-access ops=affine.access,affine.for,memref.access | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: memref<2xf32> = [-2.0, 4.0]
// input %arg1: memref<2xf32> = [2.0, 0.0]
// input %arg2: memref<2xf32> = [-2.0, -2.0]
// expected %arg1 after the call = [-4.0, 0.0]
// actual   %arg1 after the call = [8.0, 0.0]
// first difference at [0]: expected -4.0, actual 8.0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: memref<2xf32>) {
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg0[%arg3] : memref<2xf32>
    %1 = memref.load %arg1[%arg3] : memref<2xf32>
    %2 = arith.mulf %1, %0 : f32
    affine.store %2, %arg1[%arg3] : memref<2xf32>
  }
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg0[0] : memref<2xf32>
    affine.store %0, %arg2[0] : memref<2xf32>
  }
  return
}
