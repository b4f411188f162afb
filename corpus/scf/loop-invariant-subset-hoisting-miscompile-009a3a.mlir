// RUN: mlir-opt %s --loop-invariant-subset-hoisting | mlir-difftest compare %s -
//
// TITLE: loop-invariant-subset-hoisting: wrong result for scf.for, vector.mask, vector.transfer_read, vector.transfer_write
// KIND: miscompile
// BLAME: loop-invariant-subset-hoisting
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/loops, seed 21, batch 26, case 97
// OUTPUT: 22.1.8 with assertions=6376e99a, 22.1.8=6376e99a
// CAUSE: miscompile | loop-invariant-subset-hoisting | needs=nothing untested=boolean,mask ops=scf.for,vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3x3xf32> = [[1.0, 0.0, 1.0], [2.0, 2.0, 2.0], [1.0, 0.0, 2.0]]
// input %arg1: f32 = 1.0
// input %arg2: vector<3x3xi1> = [[0, 0, 0], [1, 0, 0], [1, 0, 1]]
// input %arg3: index = 0
// input %arg4: index = 1
// input %arg5: index = 1
// input %arg6: index = 1
// expected result 0 = [[1.0, 1.0, 1.0], [2.0, 2.0, 1.0], [1.0, 0.0, 1.0]]
// actual   result 0 = [[1.0, 0.0, 1.0], [2.0, 2.0, 2.0], [1.0, 0.0, 2.0]]
// first difference at [0, 1]: expected 1.0, actual 0.0
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<3x3xf32>, %arg1: f32, %arg2: vector<3x3xi1>, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> tensor<3x3xf32> {
  %c2 = arith.constant 2 : index
  %0 = scf.for %arg7 = %arg6 to %c2 step %arg5 iter_args(%arg8 = %arg0) -> (tensor<3x3xf32>) {
    %1 = vector.mask %arg2 { vector.transfer_read %arg8[%arg3, %arg4], %arg1 {in_bounds = [true, false]} : tensor<3x3xf32>, vector<3x3xf32> } : vector<3x3xi1> -> vector<3x3xf32>
    %2 = vector.transfer_write %1, %arg8[%arg3, %arg4] {in_bounds = [true, false]} : vector<3x3xf32>, tensor<3x3xf32>
    scf.yield %2 : tensor<3x3xf32>
  }
  return %0 : tensor<3x3xf32>
}
