// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: assertion 'Expected affine for' in affine::ComputationSliceState::isSliceMaximalFastCheck for affine.for, affine.load, affine.parallel, affine.store
// KIND: assert
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 71, batch 199, case 537
// CAUSE: assert | affine-loop-fusion | needs=nothing ops=affine.access,affine.for,affine.parallel frame=affine::ComputationSliceState::isSliceMaximalFastCheck | assertion 'Expected affine for' in affine::ComputationSliceState::isSliceMaximalFastCheck
// CAUSE: crash | affine-loop-fusion | needs=nothing ops=affine.access,affine.for,affine.parallel frame=affine::AffineForOp::getLowerBoundMap | SIGSEGV in affine::AffineForOp::getLowerBoundMap
// CAUSE: crash | affine-loop-fusion | needs=nothing ops=affine.access,affine.for,affine.parallel | SIGSEGV
// FORMAT: 2
//
// assertion 'Expected affine for' in affine::ComputationSliceState::isSliceMaximalFastCheck

func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: memref<2xi32>, %arg3: i32) {
  affine.for %arg4 = 0 to 2 {
    %0 = affine.parallel (%arg5) = (0) to (2) reduce ("addi") -> (i32) {
      affine.store %arg3, %arg0[%arg5] : memref<2xi32>
      %1 = affine.load %arg1[%arg5] : memref<2xi32>
      affine.yield %1 : i32
    }
  }
  affine.for %arg4 = 0 to 2 {
    %0 = affine.load %arg1[%arg4] : memref<2xi32>
    affine.store %0, %arg2[0] : memref<2xi32>
  }
  return
}
