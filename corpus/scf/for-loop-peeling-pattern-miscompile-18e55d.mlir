// RUN: mlir-opt %s --scf-for-loop-peeling=peel-front | mlir-difftest compare %s -
//
// TITLE: ForLoopPeelingPattern: wrong result for memref.store, scf.for (loop-bound)
// KIND: miscompile
// BLAME: scf-for-loop-peeling: ForLoopPeelingPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/effects, seed 3, batch 64, case 459
// OUTPUT: 22.1.8 with assertions=f13dd9fa, 22.1.8=f13dd9fa
// CAUSE: miscompile | ForLoopPeelingPattern | needs=loop-bound ops=memref.access,scf.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xindex> = [-1, -2]
// input %arg1: index = -3
// expected %arg0 after the call = [-1, -2]
// actual   %arg0 after the call = [0, -2]
// first difference at [0]: expected -1, actual 0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xindex>, %arg1: index) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  scf.for %arg2 = %c0 to %arg1 step %c1 {
    memref.store %arg2, %arg0[%arg2] : memref<2xindex>
  }
  return
}
