// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.if, affine.load, affine.store (conditional)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 41, batch 5, case 167
// OUTPUT: 22.1.8 with assertions=db5cb7a5, 22.1.8=db5cb7a5
// CAUSE: miscompile | affine-data-copy-generate | needs=conditional ops=affine.access,affine.if | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<1xi32> = [2]
// input %arg1: memref<2xi32> = [3, 1]
// expected %arg0 after the call = [2]
// actual   %arg0 after the call = [-1]
// first difference at [0]: expected 2, actual -1
// native execution: the output does not lower to LLVM and run

#set = affine_set<(d0) : (d0 mod 2 == 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: memref<2xi32>) {
  %c1 = arith.constant 1 : index
  %0 = affine.load %arg1[0] : memref<2xi32>
  affine.if #set(%c1) {
    affine.store %0, %arg0[0] : memref<1xi32>
  } else {
  }
  return
}
