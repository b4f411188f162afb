// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: fold of vector.transfer_read: new undefined behaviour (permutation, unit-dim)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.transfer_read
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 301, batch 53, case 276
// CAUSE: miscompile | fold of vector.transfer_read | needs=permutation,unit-dim ops=vector.transfer_read | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_read is out of bounds
// input %arg0: index = 1
// input %arg1: i32 = 0
// input %arg2: tensor<1x1xi32> = [[0]]
// input %arg3: index = 0
// expected result 0 = [0]

#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: index, %arg1: i32, %arg2: tensor<1x1xi32>, %arg3: index) -> vector<1xi32> {
  %0 = vector.transfer_read %arg2[%arg0, %arg3], %arg1 {permutation_map = #map} : tensor<1x1xi32>, vector<1xi32>
  return %0 : vector<1xi32>
}

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//| //
//| // TITLE: fold of vector.transfer_read: new undefined behaviour (permutation, scalable)
//| // KIND: miscompile
//| // BLAME: canonicalize: fold of vector.transfer_read
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/subsets, seed 62, batch 66, case 63
//| // OUTPUT: 22.1.8 with assertions=e7140243, 22.1.8=e7140243
//| // CAUSE: miscompile | fold of vector.transfer_read | needs=permutation,scalable ops=vector.transfer_read | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: vector.transfer_read is out of bounds
//| // vscale = 4
//| // input %arg0: tensor<2x1x2x2xf32> = [[[[0.0, -2.0], [0.0, -1.0]]], [[[0.0, 0.0], [0.0, 0.0]]]]
//| // input %arg1: index = 0
//| // input %arg2: index = 0
//| // input %arg3: f32 = 0.0
//| // expected result 0 = [[[[0.0, 0.0, 0.0, 0.0], [-2.0, 0.0, 0.0, 0.0]]], [[[0.0, 0.0, 0.0, 0.0], [-1.0, 0.0, 0.0, 0.0]]]]
//|
//| #map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d3, d0)>
//| func.func @f(%arg0: tensor<2x1x2x2xf32>, %arg1: index, %arg2: index, %arg3: f32) -> vector<2x1x2x[1]xf32> {
//|   %c0 = arith.constant 0 : index
//|   %0 = vector.transfer_read %arg0[%c0, %c0, %arg1, %arg2], %arg3 {in_bounds = [false, false, true, false], permutation_map = #map} : tensor<2x1x2x2xf32>, vector<2x1x2x[1]xf32>
//|   return %0 : vector<2x1x2x[1]xf32>
//| }
