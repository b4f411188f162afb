// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.for, affine.store (step)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 19, case 527
// OUTPUT: 22.1.8 with assertions=f7901ea9, 22.1.8=f7901ea9
// CAUSE: miscompile | affine-data-copy-generate | needs=step ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3xindex> = [3, -1, 1]
// expected %arg0 after the call = [0, -1, 2]
// actual   %arg0 after the call = [0, 0, 2]
// first difference at [1]: expected -1, actual 0
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<3xindex>) {
  affine.for %arg1 = 0 to 3 step 2 {
    affine.store %arg1, %arg0[%arg1] : memref<3xindex>
  }
  return
}
