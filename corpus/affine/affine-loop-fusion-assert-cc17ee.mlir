// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: assertion 'Spaces should match' in presburger::PresburgerRelation::subtract for affine.for, affine.load, affine.store
// KIND: assert
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/fusion, seed 1, batch 22, case 513
// CAUSE: assert | affine-loop-fusion | needs=nothing untested=loop-bound ops=affine.access,affine.for frame=presburger::PresburgerRelation::subtract | assertion 'Spaces should match' in presburger::PresburgerRelation::subtract
// CAUSE: assert | affine-loop-fusion | needs=loop-bound,loop-carried ops=affine.access,affine.for frame=presburger::PresburgerRelation::subtract | assertion 'Spaces should match' in presburger::PresburgerRelation::subtract
// FORMAT: 2
//
// assertion 'Spaces should match' in presburger::PresburgerRelation::subtract

func.func @f(%arg0: memref<2xindex>, %arg1: memref<1xindex>, %arg2: index) {
  %c0 = arith.constant 0 : index
  %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %c0) -> (index) {
    %2 = affine.load %arg0[0] : memref<2xindex>
    affine.yield %2 : index
  }
  %1 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %0) -> (index) {
    %2 = affine.load %arg0[%arg3] : memref<2xindex>
    affine.store %2, %arg1[0] : memref<1xindex>
    affine.yield %arg4 : index
  }
  return
}
