// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: operation destroyed but still has uses for affine.for, affine.load, affine.store (loop-carried)
// KIND: crash
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 1, batch 3, case 116
// CAUSE: crash | affine-loop-fusion | needs=loop-carried ops=affine.access,affine.for frame=libMLIR.so+09a | operation destroyed but still has uses
// CAUSE: crash | affine-loop-fusion | needs=loop-carried ops=affine.access,affine.for | SIGSEGV in DiagnosticArgument::print
// CAUSE: crash | affine-loop-fusion | needs=loop-carried ops=affine.access,affine.for | SIGSEGV
// FORMAT: 2
//
// operation destroyed but still has uses

func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: memref<2xi32>) -> i32 {
  affine.for %arg3 = 0 to 2 {
    %1 = affine.load %arg0[%arg3] : memref<2xi32>
    affine.store %1, %arg2[%arg3] : memref<2xi32>
  }
  %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg1) -> (i32) {
    %1 = affine.load %arg0[0] : memref<2xi32>
    affine.yield %1 : i32
  }
  return %0 : i32
}
