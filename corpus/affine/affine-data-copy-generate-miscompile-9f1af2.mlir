// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.store (computed-index, nonlinear-index)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8, 22.1.8 with assertions, 24.0.0git
// ORIGIN: memory/dependences, seed 2, batch 3, case 29
// OUTPUT: 22.1.8=24934f6f, 22.1.8 with assertions=24934f6f
// CAUSE: miscompile | affine-data-copy-generate | needs=computed-index,nonlinear-index ops=affine.access | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: i32 = 2
// input %arg1: memref<2xi32> = [3, 1]
// input %arg2: index = -3
// expected %arg1 after the call = [3, 2]
// actual   %arg1 after the call = [-1, 2]
// first difference at [0]: expected 3, actual -1

func.func @f(%arg0: i32, %arg1: memref<2xi32>, %arg2: index) {
  affine.store %arg0, %arg1[%arg2 mod 2] : memref<2xi32>
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-data-copy-generate: wrong result for affine.for, affine.store (computed-index)
//| // KIND: miscompile
//| // BLAME: affine-data-copy-generate
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/dependences, seed 46, batch 43, case 27
//| // OUTPUT: 22.1.8 with assertions=772d895c, 22.1.8=772d895c
//| // CAUSE: miscompile | affine-data-copy-generate | needs=computed-index ops=affine.access,affine.for | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<3xi8> = [1, 2, 3]
//| // input %arg1: i8 = 4
//| // expected %arg0 after the call = [4, 2, 4]
//| // actual   %arg0 after the call = [4, 7, 4]
//| // first difference at [1]: expected 2, actual 7
//|
//| func.func @f(%arg0: memref<3xi8>, %arg1: i8) {
//|   affine.for %arg2 = 0 to 2 {
//|     affine.store %arg1, %arg0[%arg2 * 2] : memref<3xi8>
//|   }
//|   return
//| }
