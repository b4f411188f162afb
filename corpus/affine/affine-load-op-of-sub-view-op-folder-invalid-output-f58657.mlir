// RUN: mlir-opt %s --affine-fold-memref-alias-ops
//
// TITLE: AffineLoadOpOfSubViewOpFolder: invalid output for affine.load, affine.store, memref.subview, scf.for (alias)
// KIND: invalid-output
// BLAME: affine-fold-memref-alias-ops: AffineLoadOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 41, batch 76, case 809
// CAUSE: invalid-output | AffineLoadOpOfSubViewOpFolder | needs=alias ops=affine.access,memref.subview,scf.for | 'affine.load' op operand cannot be used as a dimension id
// FORMAT: 2
//
// 'affine.load' op operand cannot be used as a dimension id

func.func @f(%arg0: memref<1x1x2xi32>, %arg1: memref<1xi32>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  scf.for %arg2 = %c0 to %c0 step %c1 {
    %subview = memref.subview %arg0[0, 0, %arg2] [1, 1, 1] [1, 1, 1] : memref<1x1x2xi32> to memref<1x1xi32, strided<[2, 2], offset: ?>>
    %0 = affine.load %subview[0, 0] : memref<1x1xi32, strided<[2, 2], offset: ?>>
    affine.store %0, %arg1[0] : memref<1xi32>
  }
  return
}
