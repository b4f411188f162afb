// RUN: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//
// TITLE: scf-for-loop-range-folding: wrong result for arith.addi, arith.index_cast, arith.remui, scf.for (negative-value, unsigned)
// KIND: miscompile
// BLAME: scf-for-loop-range-folding
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 71, batch 192, case 620
// OUTPUT: 22.1.8 with assertions=e73393d0, 22.1.8=e73393d0
// CAUSE: miscompile | scf-for-loop-range-folding | needs=negative-value,unsigned ops=scf.for,tensor.extract,tensor.insert | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 2
// input %arg1: i32 = -2
// input %arg2: index = -3
// input %arg3: tensor<2xindex> = [0, 1]
// input %arg4: index = 1
// expected result 0 = 1
// actual   result 0 = 2
// native execution: confirms the wrong value

func.func @f(%arg0: index, %arg1: i32, %arg2: index, %arg3: tensor<2xindex>, %arg4: index) -> index {
  %c0_i32 = arith.constant 0 : i32
  %c7_i32 = arith.constant 7 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = scf.for unsigned %arg5 = %c0_i32 to %c7_i32 step %c1_i32 iter_args(%arg6 = %arg0) -> (index)  : i32 {
    %1 = arith.addi %arg5, %arg1 : i32
    %2 = arith.index_cast %1 : i32 to index
    %3 = arith.remui %2, %arg6 : index
    %inserted = tensor.insert %arg2 into %arg3[%3] : tensor<2xindex>
    %extracted = tensor.extract %inserted[%arg4] : tensor<2xindex>
    scf.yield %extracted : index
  }
  return %0 : index
}
