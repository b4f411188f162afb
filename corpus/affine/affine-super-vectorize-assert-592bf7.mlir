// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))'
//
// TITLE: affine-super-vectorize: assertion 'Unexpected replaced and replacement results' in VectorizationState::registerOpVectorReplacement for affine.for, arith.addi, arith.fptosi, arith.index_cast
// KIND: assert
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/affine-loops, seed 4, batch 158, case 1014
// CAUSE: assert | affine-super-vectorize | needs=nothing untested=mixed-types ops=affine.for frame=VectorizationState::registerOpVectorReplacement | assertion 'Unexpected replaced and replacement results' in VectorizationState::registerOpVectorReplacement
// FORMAT: 2
//
// assertion 'Unexpected replaced and replacement results' in VectorizationState::registerOpVectorReplacement

func.func @f(%arg0: index, %arg1: index, %arg2: f32) -> index {
  %0:2 = affine.for %arg3 = 0 to 1 step 3 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (index, f32) {
    affine.yield %arg0, %arg5 : index, f32
  }
  %1 = affine.for %arg3 = 2 to 3 iter_args(%arg4 = %0#0) -> (index) {
    %2 = arith.fptosi %0#1 : f32 to i32
    %3 = arith.index_cast %2 : i32 to index
    %4 = arith.addi %arg4, %3 : index
    affine.yield %4 : index
  }
  return %1 : index
}
