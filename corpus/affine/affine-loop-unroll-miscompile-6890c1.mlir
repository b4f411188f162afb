// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-unroll: new undefined behaviour for affine.for, affine.store
// KIND: miscompile
// BLAME: affine-loop-unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/affine-loops, seed 41, batch 19, case 213
// OUTPUT: 22.1.8 with assertions=8844d2bc, 22.1.8=8844d2bc
// CAUSE: miscompile | affine-loop-unroll | needs=loop-bound ops=affine.access,affine.for | undefined
// CAUSE: miscompile | affine-loop-unroll | needs=nothing untested=loop-bound ops=affine.access,affine.for | undefined
// FORMAT: 2
//
// new undefined behaviour: affine.store is out of bounds
// input %arg0: memref<2xi32> = [0, 0]
// input %arg1: index = 0
// input %arg2: i32 = 0
// expected %arg0 after the call = [0, 0]
// access: affine.store 5 of 5 in @f of the output

func.func @f(%arg0: memref<2xi32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = 1 to %arg1 {
    affine.store %arg2, %arg0[%arg3] : memref<2xi32>
  }
  return
}
