// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.for, affine.store (loop-bound)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 4, case 2
// OUTPUT: 22.1.8 with assertions=e9624155, 22.1.8=e9624155
// CAUSE: miscompile | affine-data-copy-generate | needs=loop-bound ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<1xindex> = [1]
// input %arg1: index = 2
// expected %arg0 after the call = [1]
// actual   %arg0 after the call = [6]
// first difference at [0]: expected 1, actual 6

func.func @f(%arg0: memref<1xindex>, %arg1: index) {
  affine.for %arg2 = 0 to 0 {
    affine.store %arg1, %arg0[0] : memref<1xindex>
  }
  return
}
