// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: assertion 'cannot move an operation that isn't contained in a block' in Operation::moveBefore for affine.for, affine.load, affine.store, arith.addf (computed-index, loop-carried, step)
// KIND: assert
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 3, batch 41, case 400
// CAUSE: assert | affine-loop-fusion | needs=computed-index,loop-carried,step ops=affine.access,affine.for | assertion 'cannot move an operation that isn't contained in a block' in Operation::moveBefore
// CAUSE: crash | affine-loop-fusion | needs=computed-index,loop-carried,step ops=affine.access,affine.for frame=libMLIR.so.22.1+266 | SIGSEGV
// CAUSE: crash | affine-loop-fusion | needs=computed-index,loop-carried,step ops=affine.access,affine.for | SIGSEGV
// FORMAT: 2
//
// assertion 'cannot move an operation that isn't contained in a block' in Operation::moveBefore

func.func @f(%arg0: memref<2xf32>, %arg1: memref<1xf32>, %arg2: f32) -> f32 {
  affine.for %arg3 = 0 to 1 step 2 {
    %1 = affine.load %arg0[1] : memref<2xf32>
    affine.store %1, %arg1[0] : memref<1xf32>
  }
  %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg2) -> (f32) {
    %1 = affine.load %arg0[%arg3 + 1] : memref<2xf32>
    %2 = arith.addf %arg4, %1 : f32
    affine.yield %2 : f32
  }
  return %0 : f32
}
