// RUN: mlir-opt %s --fold-memref-alias-ops
//
// TITLE: StoreOpOfSubViewOpFolder: invalid output for memref.subview, vector.mask, vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: fold-memref-alias-ops: StoreOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 82, batch 250, case 1093
// CAUSE: invalid-output | StoreOpOfSubViewOpFolder | needs=mask untested=alias,boolean ops=memref.subview,vector.transfer_write | 'vector.mask' op expects only one operation to mask
// CAUSE: invalid-output | TransferOpOfSubViewOpFolder | needs=nothing untested=alias,boolean,mask ops=memref.subview,vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: vector<2xi32>, %arg1: vector<2xi1>, %arg2: index, %arg3: memref<1x3x1x2xi32>) {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg3[0, 1, 0, 0] [1, 2, 1, 2] [1, 1, 1, 1] : memref<1x3x1x2xi32> to memref<2x2xi32, strided<[2, 1], offset: 2>>
  vector.mask %arg1 { vector.transfer_write %arg0, %subview[%arg2, %c0] {in_bounds = [true]} : vector<2xi32>, memref<2x2xi32, strided<[2, 1], offset: 2>> } : vector<2xi1>
  return
}
