// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-mask))' | mlir-difftest compare %s -
//
// TITLE: MaskedTransferReadOpPattern: wrong result for vector.mask, vector.transfer_read
// KIND: miscompile
// BLAME: lower-vector-mask: MaskedTransferReadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/transfer-lowering, seed 11, batch 15, case 25
// OUTPUT: 22.1.8 with assertions=51b35839, 22.1.8=51b35839
// CAUSE: miscompile | MaskedTransferReadOpPattern | needs=nothing untested=boolean,mask ops=vector.transfer_read | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 0
// input %arg1: tensor<4x4xi1> = [[1, 0, 1, 0], [1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 0, 1]]
// input %arg2: i1 = 0
// input %arg3: vector<3x2xi1> = [[1, 0], [0, 0], [1, 0]]
// input %arg4: index = 0
// input %arg5: vector<3x2xi1> = [[0, 0], [0, 1], [0, 0]]
// expected result 0 = [[0, 0], [0, 0], [0, 0]]
// actual   result 0 = [[1, 0], [0, 0], [0, 0]]
// first difference at [0, 0]: expected 0, actual 1

func.func @f(%arg0: index, %arg1: tensor<4x4xi1>, %arg2: i1, %arg3: vector<3x2xi1>, %arg4: index, %arg5: vector<3x2xi1>) -> vector<3x2xi1> {
  %0 = vector.mask %arg3 { vector.transfer_read %arg1[%arg0, %arg4], %arg2, %arg5 {in_bounds = [false, true]} : tensor<4x4xi1>, vector<3x2xi1> } : vector<3x2xi1> -> vector<3x2xi1>
  return %0 : vector<3x2xi1>
}
