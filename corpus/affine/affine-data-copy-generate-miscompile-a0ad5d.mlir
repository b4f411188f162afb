// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.for, affine.store, memref.load (non-affine-access)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 4, case 21
// OUTPUT: 22.1.8 with assertions=ec5b57ea, 22.1.8=ec5b57ea
// CAUSE: miscompile | affine-data-copy-generate | needs=non-affine-access ops=affine.access,affine.for,memref.access | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// expected %arg0 after the call = [2, 3]
// actual   %arg0 after the call = [-1, 3]
// first difference at [0]: expected 2, actual -1
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<2xi32>) {
  affine.for %arg1 = 0 to 1 {
    %0 = memref.load %arg0[%arg1] : memref<2xi32>
    affine.store %0, %arg0[0] : memref<2xi32>
  }
  return
}
