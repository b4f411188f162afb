// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-fusion: new undefined behaviour for affine.for, affine.store, affine.vector_load, vector.extract (vector-access)
// KIND: miscompile
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 42, batch 10, case 193
// OUTPUT: 22.1.8 with assertions=167a61da, 22.1.8=167a61da
// CAUSE: miscompile | affine-loop-fusion | needs=vector-access ops=affine.access,affine.for,vector.extract | undefined
// FORMAT: 2
//
// new undefined behaviour: affine.vector_load is out of bounds
// input %arg0: memref<3xi32> = [2, 3, 1]
// input %arg1: memref<2xi32> = [3, -2]
// input %arg2: i32 = -4
// expected %arg0 after the call = [-4, -4, 1]
// expected %arg1 after the call = [1, -2]
// allocation: memref.alloc 1 of 1 in @f of the output
// access: affine.vector_load 1 of 1 in @f of the output

func.func @f(%arg0: memref<3xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 2 {
    affine.store %arg2, %arg0[%arg3] : memref<3xi32>
  }
  affine.for %arg3 = 0 to 1 {
    %0 = affine.vector_load %arg0[0] : memref<3xi32>, vector<3xi32>
    %1 = vector.extract %0[2] : i32 from vector<3xi32>
    affine.store %1, %arg1[0] : memref<2xi32>
  }
  return
}
