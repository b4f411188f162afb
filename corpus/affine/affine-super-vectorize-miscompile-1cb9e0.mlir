// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))' | mlir-difftest compare %s -
//
// TITLE: affine-super-vectorize: wrong result for affine.for, affine.store
// KIND: miscompile
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 4, case 9
// OUTPUT: 22.1.8 with assertions=3bdcef3b, 22.1.8=3bdcef3b
// CAUSE: miscompile | affine-super-vectorize | needs=nothing ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2xi8> = [[-3, 0], [-1, 0]]
// input %arg1: i8 = 4
// expected %arg0 after the call = [[4, 0], [-1, 0]]
// actual   %arg0 after the call = [[4, 4], [4, 4]]
// first difference at [0, 1]: expected 0, actual 4
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2x2xi8>, %arg1: i8) {
  affine.for %arg2 = 0 to 1 {
    affine.for %arg3 = 0 to 1 {
      affine.store %arg1, %arg0[%arg2, %arg3] : memref<2x2xi8>
    }
  }
  return
}
