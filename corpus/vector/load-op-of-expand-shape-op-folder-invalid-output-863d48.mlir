// RUN: mlir-opt %s --fold-memref-alias-ops
//
// TITLE: LoadOpOfExpandShapeOpFolder: invalid output for memref.expand_shape, vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: fold-memref-alias-ops: LoadOpOfExpandShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 61, batch 254, case 1299
// CAUSE: invalid-output | LoadOpOfExpandShapeOpFolder | needs=mask untested=alias,boolean,unit-dim ops=memref.expand_shape,vector.transfer_read | 'vector.mask' op expects only one operation to mask
// CAUSE: invalid-output | TransferOpOfExpandShapeOpFolder | needs=nothing untested=alias,boolean,mask,unit-dim ops=memref.expand_shape,vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: vector<2xi32>, %arg1: i32, %arg2: vector<2xi1>, %arg3: memref<2x1x2xi32>, %arg4: index) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %expand_shape = memref.expand_shape %arg3 [[0], [1, 2], [3]] output_shape [2, 1, 1, 2] : memref<2x1x2xi32> into memref<2x1x1x2xi32>
  %0 = vector.mask %arg2, %arg0 { vector.transfer_read %expand_shape[%arg4, %arg4, %arg4, %c0], %arg1 {in_bounds = [true]} : memref<2x1x1x2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}
