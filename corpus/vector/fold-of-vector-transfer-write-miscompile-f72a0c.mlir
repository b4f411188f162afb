// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.transfer_write: wrong result for vector.transfer_read (mask)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.transfer_write
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#192966
// ORIGIN: linalg/tensor-patterns, seed 1, batch 29, case 124
// OUTPUT: 22.1.8 with assertions=ac74fb9d, 22.1.8=ac74fb9d
// CAUSE: miscompile | fold of vector.transfer_write | needs=mask untested=boolean ops=vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: f32 = -2.0
// input %arg2: vector<2x2xi1> = [[0, 1], [0, 0]]
// input %arg3: tensor<2x2xf32> = [[4.0, -3.0], [-4.0, -3.0]]
// expected result 0 = [[4.0, 4.0], [-4.0, -3.0]]
// actual   result 0 = [[-2.0, 4.0], [2.0, 0.0]]
// first difference at [0, 0]: expected 4.0, actual -2.0

func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32, %arg2: vector<2x2xi1>, %arg3: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true]} : tensor<2x2xf32>, vector<2x2xf32>
  %1 = vector.transfer_write %0, %arg3[%c0, %c0], %arg2 {in_bounds = [true, true]} : vector<2x2xf32>, tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: fold of vector.transfer_write: wrong result for vector.mask, vector.transfer_read (mask)
//| // KIND: miscompile
//| // BLAME: canonicalize: fold of vector.transfer_write
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tensor-patterns, seed 301, batch 53, case 154
//| // OUTPUT: 22.1.8 with assertions=fdfb8428, 22.1.8=fdfb8428
//| // CAUSE: miscompile | fold of vector.transfer_write | needs=mask untested=boolean ops=vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2xf32> = [-2.0, 4.0]
//| // input %arg1: tensor<2xf32> = [2.0, 0.0]
//| // input %arg2: f32 = -2.0
//| // input %arg3: vector<2xi1> = [0, 1]
//| // expected result 0 = [-2.0, 0.0]
//| // actual   result 0 = [2.0, 0.0]
//| // first difference at [0]: expected -2.0, actual 2.0
//|
//| func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: f32, %arg3: vector<2xi1>) -> tensor<2xf32> {
//|   %c0 = arith.constant 0 : index
//|   %0 = vector.transfer_read %arg1[%c0], %arg2 {in_bounds = [true]} : tensor<2xf32>, vector<2xf32>
//|   %1 = vector.mask %arg3 { vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32> } : vector<2xi1> -> tensor<2xf32>
//|   return %1 : tensor<2xf32>
//| }
