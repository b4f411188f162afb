// RUN: mlir-opt %s --scf-for-loop-peeling | mlir-difftest compare %s -
//
// TITLE: ForLoopPeelingPattern: wrong result for scf.for
// KIND: miscompile
// BLAME: scf-for-loop-peeling: ForLoopPeelingPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#223232
// ORIGIN: linalg/loops, seed 1, batch 83, case 184
// OUTPUT: 22.1.8 with assertions=19bba9e5, 22.1.8=19bba9e5
// CAUSE: miscompile | ForLoopPeelingPattern | needs=nothing ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 1
// input %arg1: index = 2
// input %arg2: index = 3
// expected result 0 = 3
// actual   result 0 = 2
// native execution: confirms the wrong value

func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
  %0 = scf.for %arg3 = %arg1 to %arg0 step %arg2 iter_args(%arg4 = %arg2) -> (index) {
    scf.yield %arg1 : index
  }
  return %0 : index
}
