// RUN: mlir-opt %s '--scf-parallel-loop-tiling=parallel-loop-tile-sizes=3,1 no-min-max-bounds' | mlir-difftest compare %s -
//
// TITLE: scf-parallel-loop-tiling: wrong result for memref.store, scf.parallel (step)
// KIND: miscompile
// BLAME: scf-parallel-loop-tiling
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/parallel-loops, seed 3, batch 49, case 866
// OUTPUT: 22.1.8 with assertions=641f2f62, 22.1.8=641f2f62
// CAUSE: miscompile | scf-parallel-loop-tiling | needs=step ops=memref.access,scf.parallel | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3xi32> = [2, 3, 1]
// input %arg1: i32 = 3
// expected %arg0 after the call = [3, 3, 3]
// actual   %arg0 after the call = [3, 3, 1]
// first difference at [2]: expected 3, actual 1
// native execution: confirms the wrong value

func.func @f(%arg0: memref<3xi32>, %arg1: i32) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
    memref.store %arg1, %arg0[%arg2] : memref<3xi32>
    scf.reduce 
  }
  return
}
