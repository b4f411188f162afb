// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=3 cleanup-unroll unroll-up-to-factor}))'
//
// TITLE: affine-loop-unroll: assertion 'unroll factor should be positive' in affine::loopUnrollByFactor for affine.for
// KIND: assert
// BLAME: affine-loop-unroll
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#220458
// ORIGIN: linalg/affine-loops, seed 1, batch 39, case 281
// CAUSE: assert | affine-loop-unroll | needs=nothing ops=affine.for frame=affine::loopUnrollByFactor | assertion 'unroll factor should be positive' in affine::loopUnrollByFactor
// FORMAT: 2
//
// assertion 'unroll factor should be positive' in affine::loopUnrollByFactor

func.func @f() {
  affine.for %arg0 = 1 to 0 step 2 {
  }
  return
}
