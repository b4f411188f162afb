// RUN: mlir-opt %s --fold-memref-alias-ops
//
// TITLE: StoreOpOfExpandShapeOpFolder: invalid output for memref.expand_shape, vector.store (vector-access)
// KIND: invalid-output
// BLAME: fold-memref-alias-ops: StoreOpOfExpandShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 35, case 573
// CAUSE: invalid-output | StoreOpOfExpandShapeOpFolder | needs=vector-access untested=alias ops=memref.expand_shape,vector.store | 'vector.store' op source memref has lower rank than the vector to store
// FORMAT: 2
//
// 'vector.store' op source memref has lower rank than the vector to store

func.func @f(%arg0: memref<3xi8>, %arg1: vector<1x3xi8>) {
  %c0 = arith.constant 0 : index
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 3] : memref<3xi8> into memref<1x3xi8>
  vector.store %arg1, %expand_shape[%c0, %c0] : memref<1x3xi8>, vector<1x3xi8>
  return
}
