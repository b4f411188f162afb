// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=2}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-tile: wrong result for affine.for, affine.load, affine.store (step)
// KIND: miscompile
// BLAME: affine-loop-tile
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 42, batch 54, case 167
// OUTPUT: 22.1.8 with assertions=63c584e2, 22.1.8=63c584e2
// CAUSE: miscompile | affine-loop-tile | needs=step ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3xi32> = [2, 3, 1]
// expected %arg0 after the call = [2, 2, 2]
// actual   %arg0 after the call = [1, 1, 1]
// first difference at [0]: expected 2, actual 1
// native execution: confirms the wrong value

func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 3 step 2 {
    affine.for %arg2 = 0 to 3 {
      %0 = affine.load %arg0[%arg1] : memref<3xi32>
      affine.store %0, %arg0[%arg2] : memref<3xi32>
    }
  }
  return
}
