// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: FoldWaw: wrong result for vector.constant_mask, vector.mask, vector.transfer_write (mask)
// KIND: miscompile
// BLAME: canonicalize: FoldWaw
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 1, batch 56, case 242
// OUTPUT: 22.1.8 with assertions=af0b02b7, 22.1.8=af0b02b7
// CAUSE: miscompile | FoldWaw | needs=mask untested=boolean ops=vector.constant_mask,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3x2x2xi1> = [[[1, 1], [0, 1]], [[0, 1], [0, 0]], [[1, 0], [0, 1]]]
// input %arg1: index = 0
// input %arg2: index = 0
// input %arg3: vector<2xi1> = [1, 0]
// input %arg4: index = 0
// expected result 0 = [[[1, 0], [0, 1]], [[0, 1], [0, 0]], [[1, 0], [0, 1]]]
// actual   result 0 = [[[1, 1], [0, 1]], [[0, 1], [0, 0]], [[1, 0], [0, 1]]]
// first difference at [0, 0, 1]: expected 0, actual 1

func.func @f(%arg0: tensor<3x2x2xi1>, %arg1: index, %arg2: index, %arg3: vector<2xi1>, %arg4: index) -> tensor<3x2x2xi1> {
  %0 = vector.transfer_write %arg3, %arg0[%arg1, %arg2, %arg4] {in_bounds = [true]} : vector<2xi1>, tensor<3x2x2xi1>
  %1 = vector.constant_mask [1] : vector<2xi1>
  %2 = vector.mask %1 { vector.transfer_write %arg3, %0[%arg1, %arg2, %arg4] {in_bounds = [true]} : vector<2xi1>, tensor<3x2x2xi1> } : vector<2xi1> -> tensor<3x2x2xi1>
  return %2 : tensor<3x2x2xi1>
}
