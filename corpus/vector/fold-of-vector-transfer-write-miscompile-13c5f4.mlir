// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.transfer_write: new undefined behaviour (scalable)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.transfer_write
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/vectorizing, seed 11, batch 21, case 93
// OUTPUT: 22.1.8 with assertions=ee2d7257, 22.1.8=ee2d7257
// CAUSE: miscompile | fold of vector.transfer_write | needs=scalable ops=vector.transfer_write | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// vscale = 2
// input %arg0: vector<1x[1]xf32> = [[2.0, 1.0]]
// input %arg1: tensor<1x1xf32> = [[0.0]]
// expected result 0 = [[2.0]]

func.func @f(%arg0: vector<1x[1]xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg0, %arg1[%c0, %c0] : vector<1x[1]xf32>, tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
