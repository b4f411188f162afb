// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))'
//
// TITLE: affine-super-vectorize: SIGSEGV in affine::AffineForOp::build for affine.for, affine.store (loop-carried)
// KIND: crash
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 25, case 183
// CAUSE: crash | affine-super-vectorize | needs=loop-carried ops=affine.access,affine.for frame=affine::AffineForOp::create | SIGSEGV in affine::AffineForOp::build
// CAUSE: crash | affine-super-vectorize | needs=loop-carried ops=affine.access,affine.for | SIGSEGV
// FORMAT: 2
//
// SIGSEGV in affine::AffineForOp::build

func.func @f(%arg0: memref<2xindex>) {
  affine.for %arg1 = 0 to 0 {
    %0 = affine.for %arg2 = 0 to 0 iter_args(%arg3 = %arg1) -> (index) {
      affine.yield %arg3 : index
    }
    affine.store %0, %arg0[0] : memref<2xindex>
  }
  return
}
