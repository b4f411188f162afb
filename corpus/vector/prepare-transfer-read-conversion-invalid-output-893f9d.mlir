// RUN: mlir-opt %s --convert-vector-to-scf
//
// TITLE: PrepareTransferReadConversion: invalid output for vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: convert-vector-to-scf: PrepareTransferReadConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 1, batch 21, case 250
// CAUSE: invalid-output | PrepareTransferReadConversion | needs=mask untested=boolean,permutation ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

#map = affine_map<(d0, d1) -> (0, d0)>
func.func @f(%arg0: i32, %arg1: vector<2xi1>, %arg2: memref<2x2xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c0, %c0], %arg0 {in_bounds = [true, true], permutation_map = #map} : memref<2x2xi32>, vector<2x2xi32> } : vector<2xi1> -> vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
