// RUN: mlir-opt %s --sccp | mlir-difftest compare %s -
//
// TITLE: sccp: wrong result for scf.for, scf.forall
// KIND: miscompile
// BLAME: sccp
// AFFECTS: 22.1.8, 22.1.8 with assertions
// ORIGIN: linalg/loops, seed 5, batch 143, case 707
// OUTPUT: 22.1.8=43638359, 22.1.8 with assertions=43638359
// CAUSE: miscompile | sccp | needs=nothing ops=scf.for,scf.forall | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<i32> = 2
// input %arg1: index = 1
// input %arg2: index = 4
// input %arg3: index = 4
// expected result 0 = 2
// actual   result 0 = 1
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<i32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<i32> {
  %0 = scf.forall (%arg4) in (4) shared_outs(%arg5 = %arg0) -> (tensor<i32>) {
    scf.forall.in_parallel {
    }
  }
  %cst = arith.constant dense<1> : tensor<i32>
  %1 = scf.for %arg4 = %arg1 to %arg2 step %arg3 iter_args(%arg5 = %cst) -> (tensor<i32>) {
    scf.yield %0 : tensor<i32>
  }
  return %1 : tensor<i32>
}

// WITNESS: mlir-opt %s --sccp | mlir-difftest compare %s -
//| //
//| // TITLE: sccp: wrong result for arith.addi, arith.index_cast, arith.subi, scf.for
//| // KIND: miscompile
//| // BLAME: sccp
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 21, batch 41, case 872
//| // OUTPUT: 22.1.8 with assertions=d6240931, 22.1.8=d6240931
//| // CAUSE: miscompile | sccp | needs=nothing ops=arith.index_cast,scf.for | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 2
//| // input %arg1: index = -1
//| // input %arg2: index = 1
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32, %arg1: index, %arg2: index) -> i32 {
//|   %c1 = arith.constant 1 : index
//|   %0:2 = scf.for %arg3 = %arg1 to %arg2 step %c1 iter_args(%arg4 = %c1, %arg5 = %arg0) -> (index, i32) {
//|     %1 = arith.addi %arg3, %arg4 : index
//|     %2 = arith.subi %1, %arg3 : index
//|     %3 = arith.index_cast %2 : index to i32
//|     scf.yield %1, %3 : index, i32
//|   }
//|   return %0#1 : i32
//| }
