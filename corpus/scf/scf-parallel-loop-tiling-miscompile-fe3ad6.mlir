// RUN: mlir-opt %s '--scf-parallel-loop-tiling=parallel-loop-tile-sizes=2,2 no-min-max-bounds' | mlir-difftest compare %s -
//
// TITLE: scf-parallel-loop-tiling: wrong result for arith.addi, memref.store, scf.parallel (negative-value)
// KIND: miscompile
// BLAME: scf-parallel-loop-tiling
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/parallel-loops, seed 201, batch 34, case 28
// OUTPUT: 22.1.8 with assertions=5c8fe7a9, 22.1.8=5c8fe7a9
// CAUSE: miscompile | scf-parallel-loop-tiling | needs=negative-value ops=memref.access,scf.parallel | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: i32 = 1
// expected %arg0 after the call = [1, 1]
// actual   %arg0 after the call = [2, 1]
// first difference at [0]: expected 1, actual 2
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi32>, %arg1: i32) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c-1 = arith.constant -1 : index
  scf.parallel (%arg2, %arg3) = (%c-1, %c0) to (%c1, %c1) step (%c1, %c1) {
    %0 = arith.addi %arg2, %c1 : index
    memref.store %arg1, %arg0[%0] : memref<2xi32>
    scf.reduce 
  }
  return
}
