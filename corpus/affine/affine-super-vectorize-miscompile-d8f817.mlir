// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))' | mlir-difftest compare %s -
//
// TITLE: affine-super-vectorize: wrong result for affine.for, affine.store (step)
// KIND: miscompile
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 41, batch 78, case 91
// OUTPUT: 22.1.8 with assertions=2bcac195, 22.1.8=2bcac195
// CAUSE: miscompile | affine-super-vectorize | needs=step ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: f32 = -2.0
// expected %arg0 after the call = [[-2.0, -2.0], [2.0, 0.0]]
// actual   %arg0 after the call = [[-2.0, -2.0], [-2.0, -2.0]]
// first difference at [1, 0]: expected 2.0, actual -2.0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2x2xf32>, %arg1: f32) {
  affine.for %arg2 = 0 to 2 step 2 {
    affine.for %arg3 = 0 to 2 {
      affine.store %arg1, %arg0[%arg2, %arg3] : memref<2x2xf32>
    }
  }
  return
}
