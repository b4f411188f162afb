// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.transfer_write: new undefined behaviour for tensor.insert (permutation, unit-dim)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.transfer_write
// AFFECTS: 24.0.0git
// ORIGIN: linalg/subsets, seed 11, batch 126, case 197
// CAUSE: miscompile | fold of vector.transfer_write | needs=permutation,unit-dim ops=tensor.insert,vector.transfer_write | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// input %arg0: i32 = -866578640
// input %arg1: index = 1016552974645945098
// input %arg2: tensor<5x5xi32> = [[1807837027, 1838753588, 767180835, 1903525595, -611933398], [1720484099, 436695022, 1422603, 1218459059, -2042476052], [-376089658, 377310696, 314915320, -878746952, 1533913169], [-1083026979, -194050613, 751620631, -2013591873, -87705568], [-949237961, -1143893617, 854298331, 82360077, 707389453]]
// input %arg3: vector<1xi32> = [1515005831]
// input %arg4: vector<1xi1> = [1]
// expected result 0 = [[1807837027, 1838753588, 767180835, 1903525595, -611933398], [1720484099, 436695022, 1422603, -866578640, -2042476052], [-376089658, 377310696, 314915320, -878746952, 1533913169], [-1083026979, -194050613, 751620631, -2013591873, -87705568], [-949237961, -1143893617, 854298331, 82360077, 707389453]]

#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: i32, %arg1: index, %arg2: tensor<5x5xi32>, %arg3: vector<1xi32>, %arg4: vector<1xi1>) -> tensor<5x5xi32> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %inserted = tensor.insert %arg0 into %arg2[%c1, %c3] : tensor<5x5xi32>
  %0 = vector.transfer_write %arg3, %inserted[%arg1, %c3], %arg4 {permutation_map = #map} : vector<1xi32>, tensor<5x5xi32>
  return %0 : tensor<5x5xi32>
}
