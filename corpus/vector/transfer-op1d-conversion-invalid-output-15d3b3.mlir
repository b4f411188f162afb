// RUN: mlir-opt %s --convert-vector-to-scf
//
// TITLE: TransferOp1dConversion: invalid output for vector.mask, vector.transfer_write (mask, permutation)
// KIND: invalid-output
// BLAME: convert-vector-to-scf: TransferOp1dConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 1, batch 27, case 798
// CAUSE: invalid-output | TransferOp1dConversion | needs=mask,permutation untested=boolean ops=vector.transfer_write | 'vector.mask' op expects a MaskableOpInterface within the mask region
// FORMAT: 2
//
// 'vector.mask' op expects a MaskableOpInterface within the mask region

#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<2x2xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>) {
  %c0 = arith.constant 0 : index
  vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, memref<2x2xi32> } : vector<2xi1>
  return
}

// WITNESS: mlir-opt %s --convert-vector-to-scf
//| //
//| // TITLE: TransferOp1dConversion: invalid output for vector.mask, vector.transfer_write (mask)
//| // KIND: invalid-output
//| // BLAME: convert-vector-to-scf: TransferOp1dConversion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-lowering, seed 3, batch 29, case 898
//| // CAUSE: invalid-output | TransferOp1dConversion | needs=mask untested=boolean,layout ops=vector.transfer_write | 'vector.mask' op expects a MaskableOpInterface within the mask region
//| // FORMAT: 2
//| //
//| // 'vector.mask' op expects a MaskableOpInterface within the mask region
//|
//| func.func @f(%arg0: memref<2x1xi32, strided<[?, ?], offset: ?>>, %arg1: vector<1xi32>, %arg2: vector<1xi1>) {
//|   %c0 = arith.constant 0 : index
//|   vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true]} : vector<1xi32>, memref<2x1xi32, strided<[?, ?], offset: ?>> } : vector<1xi1>
//|   return
//| }
