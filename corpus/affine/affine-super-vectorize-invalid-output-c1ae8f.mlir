// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))'
//
// TITLE: affine-super-vectorize: invalid output for affine.for, affine.store
// KIND: invalid-output
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/dependences, seed 1, batch 19, case 802
// CAUSE: invalid-output | affine-super-vectorize | needs=nothing ops=affine.access,affine.for | 'vector.transfer_write' op should not have broadcast dimensions
// FORMAT: 2
//
// 'vector.transfer_write' op should not have broadcast dimensions

func.func @f(%arg0: i8, %arg1: memref<2xi8>) {
  affine.for %arg2 = 0 to 0 {
    affine.store %arg0, %arg1[0] : memref<2xi8>
  }
  return
}
