// RUN: mlir-opt %s --fold-memref-alias-ops
//
// TITLE: LoadOpOfSubViewOpFolder: invalid output for memref.subview, vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: fold-memref-alias-ops: LoadOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 41, batch 242, case 174
// CAUSE: invalid-output | LoadOpOfSubViewOpFolder | needs=mask untested=alias,boolean ops=memref.subview,vector.transfer_read | 'vector.mask' op expects only one operation to mask
// CAUSE: invalid-output | TransferOpOfSubViewOpFolder | needs=nothing untested=alias,boolean,mask ops=memref.subview,vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: memref<1x2xi32>, %arg1: index, %arg2: vector<2x2xi1>, %arg3: vector<2x2xi32>, %arg4: i32) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, 1] [1, 1] [1, 1] : memref<1x2xi32> to memref<1x1xi32, strided<[2, 1], offset: 1>>
  %0 = vector.mask %arg2, %arg3 { vector.transfer_read %subview[%c0, %arg1], %arg4 {in_bounds = [true, true]} : memref<1x1xi32, strided<[2, 1], offset: 1>>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
