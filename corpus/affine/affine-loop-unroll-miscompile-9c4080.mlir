// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{cleanup-unroll}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-unroll: wrong result for affine.for, affine.store (loop-carried)
// KIND: miscompile
// BLAME: affine-loop-unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/affine-loops, seed 1, batch 75, case 708
// OUTPUT: 22.1.8 with assertions=58eb0361, 22.1.8=58eb0361
// CAUSE: miscompile | affine-loop-unroll | needs=loop-carried ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3xindex> = [3, -1, 1]
// input %arg1: memref<3xindex> = [-3, -2, 4]
// expected %arg0 after the call = [3, 0, 1]
// actual   %arg0 after the call = [3, 0, 0]
// first difference at [2]: expected 1, actual 0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<3xindex>, %arg1: memref<3xindex>) {
  %c0 = arith.constant 0 : index
  %0:2 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (memref<3xindex>, memref<3xindex>) {
    affine.store %c0, %arg4[%arg2] : memref<3xindex>
    affine.yield %arg4, %arg3 : memref<3xindex>, memref<3xindex>
  }
  return
}
