// RUN: mlir-opt %s --affine-fold-memref-alias-ops
//
// TITLE: AffineStoreOpOfCollapseShapeOpFolder: invalid output for affine.if, affine.store, memref.collapse_shape (alias, conditional, dynamic-size)
// KIND: invalid-output
// BLAME: affine-fold-memref-alias-ops: AffineStoreOpOfCollapseShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 81, batch 140, case 898
// CAUSE: invalid-output | AffineStoreOpOfCollapseShapeOpFolder | needs=alias,conditional,dynamic-size ops=affine.access,affine.if,memref.collapse_shape | 'affine.store' op operand cannot be used as a dimension id
// FORMAT: 2
//
// 'affine.store' op operand cannot be used as a dimension id

#set = affine_set<()[s0] : (s0 mod 2 == 0)>
func.func @f(%arg0: memref<?x?xi32>, %arg1: i32) {
  %c0 = arith.constant 0 : index
  affine.if #set()[%c0] {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<?x?xi32> into memref<?xi32>
    affine.store %arg1, %collapse_shape[0] : memref<?xi32>
  }
  return
}
