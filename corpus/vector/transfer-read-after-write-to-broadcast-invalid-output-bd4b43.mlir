// RUN: mlir-opt %s --canonicalize
//
// TITLE: TransferReadAfterWriteToBroadcast: invalid output for vector.mask, vector.transfer_read, vector.transfer_write (mask, unit-dim)
// KIND: invalid-output
// BLAME: canonicalize: TransferReadAfterWriteToBroadcast
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/folding, seed 1, batch 80, case 303
// CAUSE: invalid-output | TransferReadAfterWriteToBroadcast | needs=mask,unit-dim untested=boolean ops=vector.transfer_read,vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

#map = affine_map<(d0, d1) -> (0, d1, d0)>
func.func @f(%arg0: f32, %arg1: vector<1x2xi1>, %arg2: vector<2xf32>, %arg3: tensor<1x2xf32>) -> vector<2x2x1xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg2, %arg3[%c0, %c0] : vector<2xf32>, tensor<1x2xf32>
  %1 = vector.mask %arg1 { vector.transfer_read %0[%c0, %c0], %arg0 {in_bounds = [true, true, true], permutation_map = #map} : tensor<1x2xf32>, vector<2x2x1xf32> } : vector<1x2xi1> -> vector<2x2x1xf32>
  return %1 : vector<2x2x1xf32>
}
