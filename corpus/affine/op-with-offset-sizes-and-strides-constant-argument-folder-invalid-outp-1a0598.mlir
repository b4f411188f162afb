// RUN: mlir-opt %s --canonicalize
//
// TITLE: OpWithOffsetSizesAndStridesConstantArgumentFolder: invalid output for affine.store, memref.subview (alias, stride, unit-dim)
// KIND: invalid-output
// BLAME: canonicalize: OpWithOffsetSizesAndStridesConstantArgumentFolder
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 301, batch 2, case 68
// CAUSE: invalid-output | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=alias,stride,unit-dim untested=dynamic-size ops=affine.access,memref.subview | 'affine.store' op affine map num results must equal memref rank
// CAUSE: assert | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=alias,stride,unit-dim untested=dynamic-size ops=affine.access,memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
// FORMAT: 2
//
// 'affine.store' op affine map num results must equal memref rank

func.func @f(%arg0: i8, %arg1: memref<2x1x1xi8>) {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg1[0, 0, 0] [1, 1, %c1] [2, 1, 1] : memref<2x1x1xi8> to memref<1x?xi8, strided<[2, 1]>>
  affine.store %arg0, %subview[0, 0] : memref<1x?xi8, strided<[2, 1]>>
  return
}
