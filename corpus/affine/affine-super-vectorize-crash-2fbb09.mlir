// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))'
//
// TITLE: affine-super-vectorize: operation destroyed but still has uses for affine.for, arith.ori
// KIND: crash
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 51, case 199
// CAUSE: crash | affine-super-vectorize | needs=nothing ops=affine.for frame=libMLIR.so+823 | operation destroyed but still has uses
// CAUSE: crash | affine-super-vectorize | needs=nothing ops=affine.for | SIGSEGV in vector::ReductionOp::verifyInvariantsImpl
// FORMAT: 2
//
// operation destroyed but still has uses

func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = 0 to 3 iter_args(%arg2 = %arg0) -> (index) {
    %1 = arith.ori %arg1, %arg2 : index
    affine.yield %1 : index
  }
  return %0 : index
}
