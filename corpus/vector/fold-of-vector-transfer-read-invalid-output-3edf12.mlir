// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.transfer_read: invalid output for vector.transfer_write (scalable)
// KIND: invalid-output
// BLAME: canonicalize: fold of vector.transfer_read
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/folding, seed 3, batch 227, case 969
// CAUSE: invalid-output | fold of vector.transfer_read | needs=scalable ops=vector.transfer_read,vector.transfer_write | 'vector.broadcast' op dimension mismatch (N vs. N)
// FORMAT: 2
//
// 'vector.broadcast' op dimension mismatch ([3] vs. 3)

#map = affine_map<(d0, d1) -> (d0, d1, 0)>
func.func @f(%arg0: tensor<2x3xi32>, %arg1: vector<2x[3]xi32>, %arg2: i32) -> vector<2x3x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true, false]} : vector<2x[3]xi32>, tensor<2x3xi32>
  %1 = vector.transfer_read %0[%c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = #map} : tensor<2x3xi32>, vector<2x3x2xi32>
  return %1 : vector<2x3x2xi32>
}
