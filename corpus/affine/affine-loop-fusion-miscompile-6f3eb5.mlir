// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion{compute-tolerance=100}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-fusion: wrong result for affine.for, affine.load, affine.store (computed-index)
// KIND: miscompile
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 1, batch 3, case 1
// OUTPUT: 22.1.8 with assertions=4825e1f6, 22.1.8=4825e1f6
// CAUSE: miscompile | affine-loop-fusion | needs=computed-index ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: memref<2xi32> = [1, 3]
// input %arg2: i32 = -2
// expected %arg1 after the call = [-2, 1]
// actual   %arg1 after the call = [-2, -2]
// first difference at [1]: expected 1, actual -2
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 1 {
    %0 = affine.load %arg1[0] : memref<2xi32>
    affine.store %0, %arg1[%arg3 + 1] : memref<2xi32>
    affine.store %arg2, %arg0[0] : memref<2xi32>
  }
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg0[0] : memref<2xi32>
    affine.store %0, %arg1[0] : memref<2xi32>
  }
  return
}
