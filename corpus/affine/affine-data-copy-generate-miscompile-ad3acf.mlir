// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops}))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: new undefined behaviour for affine.for, affine.load, affine.vector_store (vector-access)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 49, case 654
// OUTPUT: 22.1.8 with assertions=4801433d, 22.1.8=4801433d
// CAUSE: miscompile | affine-data-copy-generate | needs=vector-access ops=affine.access,affine.for | undefined
// FORMAT: 2
//
// new undefined behaviour: affine.vector_store is out of bounds
// input %arg0: i32 = 2
// input %arg1: memref<2x2xi32> = [[3, 1], [3, -2]]
// input %arg2: vector<2x2xi32> = [[-4, -4], [-1, 4]]
// expected %arg1 after the call = [[-4, -4], [-1, 4]]
// allocation: memref.alloc 1 of 1 in @f of the output
// access: affine.vector_store 1 of 1 in @f of the output

func.func @f(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: vector<2x2xi32>) {
  %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg0) -> (i32) {
    affine.vector_store %arg2, %arg1[0, 0] : memref<2x2xi32>, vector<2x2xi32>
    %1 = affine.load %arg1[0, 0] : memref<2x2xi32>
    affine.yield %1 : i32
  }
  return
}
