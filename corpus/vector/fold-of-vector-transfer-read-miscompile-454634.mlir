// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.transfer_read: wrong result for vector.mask, vector.transfer_write (mask)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.transfer_read
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/subsets, seed 1, batch 65, case 12
// OUTPUT: 22.1.8 with assertions=90c4928f, 22.1.8=90c4928f
// CAUSE: miscompile | fold of vector.transfer_read | needs=mask untested=boolean ops=vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1x1x2xi8> = [[[2, -2]]]
// input %arg1: tensor<2x1x2xi8> = [[[0, 2]], [[-2, -2]]]
// input %arg2: vector<1x1x2xi1> = [[[0, 0]]]
// input %arg3: i8 = 0
// input %arg4: index = 0
// input %arg5: index = 0
// expected result 0 = [[[0, 0]]]
// actual   result 0 = [[[2, -2]]]
// first difference at [0, 0, 0]: expected 0, actual 2

#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
func.func @f(%arg0: vector<1x1x2xi8>, %arg1: tensor<2x1x2xi8>, %arg2: vector<1x1x2xi1>, %arg3: i8, %arg4: index, %arg5: index) -> vector<1x1x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg0, %arg1[%arg4, %arg5, %c0] {in_bounds = [true, true, false], permutation_map = #map} : vector<1x1x2xi8>, tensor<2x1x2xi8>
  %1 = vector.mask %arg2 { vector.transfer_read %0[%arg4, %arg5, %c0], %arg3 {in_bounds = [true, true, false], permutation_map = #map} : tensor<2x1x2xi8>, vector<1x1x2xi8> } : vector<1x1x2xi1> -> vector<1x1x2xi8>
  return %1 : vector<1x1x2xi8>
}
