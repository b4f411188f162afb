// RUN: mlir-opt %s --affine-fold-memref-alias-ops
//
// TITLE: AffineLoadOpOfSubViewOpFolder: SIGSEGV for affine.load, affine.store, memref.expand_shape, memref.subview (alias, stride)
// KIND: crash
// BLAME: affine-fold-memref-alias-ops: AffineLoadOpOfSubViewOpFolder
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 301, batch 164, case 1302
// CAUSE: crash | AffineLoadOpOfSubViewOpFolder | needs=alias,stride untested=unit-dim ops=affine.access,memref.expand_shape,memref.subview | SIGSEGV
// CAUSE: assert | AffineLoadOpOfSubViewOpFolder | needs=alias,stride,unit-dim ops=affine.access,memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
// CAUSE: crash | AffineLoadOpOfSubViewOpFolder | needs=alias,stride,unit-dim ops=affine.access,memref.subview frame=libLLVM.so.22.1+bf6 | out of memory in memref::SubViewOp::getDroppedDims
// FORMAT: 2
//
// SIGSEGV

func.func @f(%arg0: memref<2x1x2xindex>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %expand_shape = memref.expand_shape %arg0 [[0], [1, 2], [3]] output_shape [2, 1, 1, 2] : memref<2x1x2xindex> into memref<2x1x1x2xindex>
  %subview = memref.subview %expand_shape[0, 0, 0, 0] [%c1, 1, 1, 1] [2, 1, 1, 1] : memref<2x1x1x2xindex> to memref<?x1xindex, strided<[4, 2]>>
  affine.store %c0, %subview[0, 0] : memref<?x1xindex, strided<[4, 2]>>
  %0 = affine.load %subview[0, 0] : memref<?x1xindex, strided<[4, 2]>>
  return %0 : index
}
