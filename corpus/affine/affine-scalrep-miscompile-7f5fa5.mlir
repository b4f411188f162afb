// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-scalrep))' | mlir-difftest compare %s -
//
// TITLE: affine-scalrep: wrong result for affine.store, affine.vector_store (vector-access)
// KIND: miscompile
// BLAME: affine-scalrep
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/forwarding, seed 1, batch 28, case 144
// OUTPUT: 22.1.8 with assertions=3d41ccfd, 22.1.8=3d41ccfd
// CAUSE: miscompile | affine-scalrep | needs=vector-access ops=affine.access | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi32> = [1, 2]
// input %arg1: vector<2xi32> = [3, 4]
// input %arg2: i32 = 5
// expected %arg0 after the call = [5, 4]
// actual   %arg0 after the call = [5, 2]
// first difference at [1]: expected 4, actual 2
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: i32) {
  affine.vector_store %arg1, %arg0[0] : memref<2xi32>, vector<2xi32>
  affine.store %arg2, %arg0[0] : memref<2xi32>
  return
}
