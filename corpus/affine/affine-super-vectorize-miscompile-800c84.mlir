// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' | mlir-difftest compare %s -
//
// TITLE: affine-super-vectorize: new poison for affine.for, affine.load, affine.store (computed-index)
// KIND: miscompile
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 19, case 414
// OUTPUT: 22.1.8 with assertions=8b822e1f, 22.1.8=8b822e1f
// CAUSE: miscompile | affine-super-vectorize | needs=computed-index ops=affine.access,affine.for | poison
// FORMAT: 2
//
// %arg1 after the call is poison where the source defines it
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: memref<2xi32> = [1, 3]
// expected %arg1 after the call = [3, 2]
// actual   %arg1 after the call = [3, poison]
// first difference at [1]: expected 2, actual poison

func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>) {
  affine.for %arg2 = 0 to 2 {
    %0 = affine.load %arg0[-%arg2 + 1] : memref<2xi32>
    affine.store %0, %arg1[%arg2] : memref<2xi32>
  }
  return
}
