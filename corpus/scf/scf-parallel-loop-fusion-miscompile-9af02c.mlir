// RUN: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//
// TITLE: scf-parallel-loop-fusion: new undefined behaviour for memref.alloca, memref.load, memref.store, scf.parallel (alias)
// KIND: miscompile
// BLAME: scf-parallel-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/parallel-loops, seed 24, batch 24, case 3
// OUTPUT: 22.1.8 with assertions=5b188e65, 22.1.8=5b188e65
// CAUSE: miscompile | scf-parallel-loop-fusion | needs=alias ops=memref.access,memref.alloc,scf.parallel | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
// input %arg0: memref<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: i32 = -2
// input %arg2: i32 = -4
// expected %arg0 after the call = [[-2, 3], [-4, -4]]
// loop: scf.parallel 1 of 1 in @f of the output

func.func @f(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: i32) {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %alloca = memref.alloca() : memref<memref<2x2xi32>>
  memref.store %arg0, %alloca[] : memref<memref<2x2xi32>>
  %0 = memref.load %alloca[] : memref<memref<2x2xi32>>
  scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
    memref.store %arg1, %0[%arg3, %c0] : memref<2x2xi32>
    scf.reduce 
  }
  scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
    memref.store %arg2, %arg0[%c1, %arg3] : memref<2x2xi32>
    scf.reduce 
  }
  return
}
