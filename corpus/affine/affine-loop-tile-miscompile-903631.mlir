// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=2}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-tile: wrong result for affine.for, affine.load, affine.store (computed-index)
// KIND: miscompile
// BLAME: affine-loop-tile
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 41, case 756
// OUTPUT: 22.1.8 with assertions=85fcd3da, 22.1.8=85fcd3da
// CAUSE: miscompile | affine-loop-tile | needs=computed-index ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3x3xi32> = [[2, 3, 1], [3, -2, -4], [-4, -1, 4]]
// expected %arg0 after the call = [[2, 3, 1], [1, 1, 1], [1, 1, 1]]
// actual   %arg0 after the call = [[2, 3, 1], [1, 1, 1], [-4, -4, 1]]
// first difference at [2, 0]: expected 1, actual -4
// native execution: confirms the wrong value

func.func @f(%arg0: memref<3x3xi32>) {
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 3 {
      %0 = affine.load %arg0[%arg1, 2] : memref<3x3xi32>
      affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<3x3xi32>
    }
  }
  return
}
