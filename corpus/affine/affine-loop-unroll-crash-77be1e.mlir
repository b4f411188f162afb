// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))'
//
// TITLE: affine-loop-unroll: SIGFPE for affine.for, arith.subi
// KIND: crash
// BLAME: affine-loop-unroll
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/affine-loops, seed 301, batch 31, case 85
// CAUSE: crash | affine-loop-unroll | needs=nothing ops=affine.for | SIGFPE
// CAUSE: assert | affine-loop-unroll | needs=nothing ops=affine.for frame=affine::loopUnrollByFactor | assertion 'unroll factor should be positive' in affine::loopUnrollByFactor
// CAUSE: crash | affine-loop-unroll | needs=nothing ops=affine.for frame=affine::loopUnrollByFactor | SIGFPE in affine::loopUnrollByFactor
// FORMAT: 2
//
// SIGFPE

func.func @f(%arg0: i32) {
  affine.for %arg1 = -1 to 2 step 3 {
    %0 = affine.for %arg2 = 0 to 0 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = arith.subi %arg1, %arg2 : index
      affine.yield %arg0 : i32
    }
  }
  return
}
