// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-coalescing: wrong result for arith.addi, scf.for, vector.transfer_write (loop-carried)
// KIND: miscompile
// BLAME: affine-loop-coalescing
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/affine-loops, seed 61, batch 154, case 215
// OUTPUT: 22.1.8 with assertions=e4d26e5e, 22.1.8=e4d26e5e
// CAUSE: miscompile | affine-loop-coalescing | needs=loop-carried ops=scf.for,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 2
// input %arg1: memref<2xi32> = [3, 1]
// input %arg2: vector<2xi32> = [3, -2]
// input %arg3: vector<2xi1> = [0, 1]
// expected result 0 = 6
// actual   result 0 = 8
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: memref<2xi32>, %arg2: vector<2xi32>, %arg3: vector<2xi1>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c1_0 = arith.constant 1 : index
  %0 = scf.for %arg4 = %c0 to %c1_0 step %c2 iter_args(%arg5 = %arg0) -> (i32) {
    %1 = scf.for %arg6 = %c0 to %c2 step %c1 iter_args(%arg7 = %arg5) -> (i32) {
      %2 = arith.addi %arg7, %arg5 : i32
      scf.yield %2 : i32
    }
    scf.yield %1 : i32
  }
  vector.transfer_write %arg2, %arg1[%c0], %arg3 : vector<2xi32>, memref<2xi32>
  return %0 : i32
}
