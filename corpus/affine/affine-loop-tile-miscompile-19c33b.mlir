// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-sizes=2,1,3}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-tile: wrong result for affine.for, affine.load, affine.store, arith.divf
// KIND: miscompile
// BLAME: affine-loop-tile
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 55, case 294
// OUTPUT: 22.1.8 with assertions=4273204c, 22.1.8=4273204c
// CAUSE: miscompile | affine-loop-tile | needs=nothing ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xf32> = [-2.0, 4.0]
// input %arg1: memref<1xf32> = [2.0]
// expected %arg0 after the call = [4.0, 4.0]
// actual   %arg0 after the call = [1.0, 4.0]
// first difference at [0]: expected 4.0, actual 1.0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xf32>, %arg1: memref<1xf32>) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.load %arg0[%arg3] : memref<2xf32>
      %1 = affine.load %arg0[0] : memref<2xf32>
      %2 = arith.divf %0, %1 : f32
      affine.store %2, %arg1[0] : memref<1xf32>
      %3 = affine.load %arg1[0] : memref<1xf32>
      affine.store %3, %arg0[0] : memref<2xf32>
    }
  }
  return
}
