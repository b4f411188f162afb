// RUN: mlir-opt %s --affine-fold-memref-alias-ops
//
// TITLE: AffineStoreOpOfSubViewOpFolder: invalid output for affine.store, memref.subview, scf.for (alias)
// KIND: invalid-output
// BLAME: affine-fold-memref-alias-ops: AffineStoreOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 41, batch 2, case 211
// CAUSE: invalid-output | AffineStoreOpOfSubViewOpFolder | needs=alias ops=affine.access,memref.subview,scf.for | 'affine.store' op operand cannot be used as a dimension id
// FORMAT: 2
//
// 'affine.store' op operand cannot be used as a dimension id

func.func @f(%arg0: memref<2x1xf32>, %arg1: f32) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  scf.for %arg2 = %c0 to %c0 step %c1 {
    %subview = memref.subview %arg0[%arg2, 0] [1, 1] [1, 1] : memref<2x1xf32> to memref<1x1xf32, strided<[1, 1], offset: ?>>
    affine.store %arg1, %subview[0, 0] : memref<1x1xf32, strided<[1, 1], offset: ?>>
  }
  return
}
