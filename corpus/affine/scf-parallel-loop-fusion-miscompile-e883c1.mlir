// RUN: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//
// TITLE: scf-parallel-loop-fusion: new undefined behaviour for affine.apply, arith.addi, memref.store, scf.parallel
// KIND: miscompile
// BLAME: scf-parallel-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/parallel-loops, seed 1, batch 31, case 627
// OUTPUT: 22.1.8 with assertions=e192013c, 22.1.8=e192013c
// CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing ops=affine.apply,memref.access,scf.parallel | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: i32 = 1
// input %arg2: i32 = 3
// expected %arg0 after the call = [3, 3]
// loop: scf.parallel 1 of 1 in @f of the output

#map = affine_map<(d0) -> (-d0)>
func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
    memref.store %arg1, %arg0[%arg3] : memref<2xi32>
    scf.reduce 
  }
  scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
    %0 = affine.apply #map(%arg3)
    %1 = arith.addi %0, %c1 : index
    memref.store %arg2, %arg0[%1] : memref<2xi32>
    scf.reduce 
  }
  return
}

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for memref.store, scf.parallel, vector.reduction, vector.transfer_read
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/parallel-loops, seed 1, batch 31, case 173
//| // OUTPUT: 22.1.8 with assertions=1358fc44, 22.1.8=1358fc44
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing ops=memref.access,scf.parallel,vector.reduction,vector.transfer_read | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg1
//| // input %arg0: memref<2xi32> = [2, 3]
//| // input %arg1: memref<2xi32> = [1, 3]
//| // input %arg2: i32 = -2
//| // input %arg3: i32 = -4
//| // expected %arg0 after the call = [4, 4]
//| // expected %arg1 after the call = [-4, -4]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i32, %arg3: i32) {
//|   %c0 = arith.constant 0 : index
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) {
//|     %0 = vector.transfer_read %arg1[%c0], %arg2 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
//|     %1 = vector.reduction <add>, %0 : vector<2xi32> into i32
//|     memref.store %1, %arg0[%arg4] : memref<2xi32>
//|     scf.reduce
//|   }
//|   scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) {
//|     memref.store %arg3, %arg1[%arg4] : memref<2xi32>
//|     scf.reduce
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for memref.alloca, memref.copy, memref.store, scf.parallel
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/parallel-loops, seed 1, batch 62, case 883
//| // OUTPUT: 22.1.8 with assertions=afa27b8c, 22.1.8=afa27b8c
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing ops=memref.access,memref.alloc,memref.copy,scf.parallel | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
//| // input %arg0: memref<2xi32> = [2, 3]
//| // input %arg1: i32 = 1
//| // input %arg2: i32 = 3
//| // input %arg3: i32 = -2
//| // input %arg4: i32 = -4
//| // expected %arg0 after the call = [3, 3]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) {
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   scf.parallel (%arg5) = (%c0) to (%c2) step (%c1) {
//|     %alloca = memref.alloca() : memref<2xi32>
//|     memref.copy %arg0, %alloca : memref<2xi32> to memref<2xi32>
//|     scf.reduce
//|   }
//|   %0 = scf.parallel (%arg5) = (%c0) to (%c2) step (%c1) init (%arg1) -> i32 {
//|     memref.store %arg2, %arg0[%arg5] : memref<2xi32>
//|     scf.reduce(%arg3 : i32) {
//|     ^bb0(%arg6: i32, %arg7: i32):
//|       scf.reduce.return %arg4 : i32
//|     }
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for arith.addi, arith.muli, memref.store, scf.parallel
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/parallel-loops, seed 42, batch 74, case 455
//| // OUTPUT: 22.1.8 with assertions=5f77e359, 22.1.8=5f77e359
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing untested=negative-value ops=arith.muli,memref.access,scf.parallel | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
//| // input %arg0: memref<2xi32> = [2, 3]
//| // input %arg1: i32 = 1
//| // input %arg2: i32 = 3
//| // expected %arg0 after the call = [1, 1]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) {
//|   %c-1 = arith.constant -1 : index
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
//|     memref.store %arg2, %arg0[%arg3] : memref<2xi32>
//|     scf.reduce
//|   }
//|   scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
//|     %0 = arith.muli %arg3, %c-1 : index
//|     %1 = arith.addi %0, %c1 : index
//|     memref.store %arg1, %arg0[%1] : memref<2xi32>
//|     scf.reduce
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for memref.store, scf.parallel, vector.load, vector.scatter
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/parallel-loops, seed 42, batch 74, case 313
//| // OUTPUT: 22.1.8 with assertions=306c2024, 22.1.8=306c2024
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing untested=boolean,vector-access ops=memref.access,scf.parallel,vector.load,vector.scatter | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg4
//| // input %arg0: i8 = 0
//| // input %arg1: memref<2xi8> = [0, 0]
//| // input %arg2: vector<2xindex> = [0, 0]
//| // input %arg3: vector<2xi1> = [0, 0]
//| // input %arg4: memref<2xi8> = [0, 0]
//| // expected %arg1 after the call = [0, 0]
//| // expected %arg4 after the call = [0, 0]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: i8, %arg1: memref<2xi8>, %arg2: vector<2xindex>, %arg3: vector<2xi1>, %arg4: memref<2xi8>) {
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   scf.parallel (%arg5) = (%c0) to (%c2) step (%c1) {
//|     %0 = vector.load %arg4[%c0] : memref<2xi8>, vector<2xi8>
//|     vector.scatter %arg1[%c0] [%arg2], %arg3, %0 : memref<2xi8>, vector<2xindex>, vector<2xi1>, vector<2xi8>
//|     scf.reduce
//|   }
//|   scf.parallel (%arg5) = (%c0) to (%c2) step (%c1) {
//|     memref.store %arg0, %arg4[%arg5] : memref<2xi8>
//|     scf.reduce
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for linalg.generic, memref.alloc, memref.store, scf.parallel
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/parallel-loops, seed 41, batch 79, case 103
//| // OUTPUT: 22.1.8 with assertions=08a03484, 22.1.8=08a03484
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing untested=computed-index ops=linalg.structured,memref.access,memref.alloc,scf.parallel | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
//| // input %arg0: memref<2xi8> = [-3, 0]
//| // input %arg1: memref<3xi8> = [-1, 0, 4]
//| // input %arg2: i8 = -4
//| // expected %arg0 after the call = [-4, -4]
//| // expected %arg1 after the call = [-1, 0, 4]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> (d0 + 1)>
//| func.func @f(%arg0: memref<2xi8>, %arg1: memref<3xi8>, %arg2: i8) {
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
//|     memref.store %arg2, %arg0[%arg3] : memref<2xi8>
//|     scf.reduce
//|   }
//|   scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
//|     %alloc = memref.alloc() : memref<2xi8>
//|     linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : memref<2xi8>, memref<3xi8>) outs(%alloc : memref<2xi8>) {
//|     ^bb0(%in: i8, %in_0: i8, %out: i8):
//|       linalg.yield %in_0 : i8
//|     }
//|     scf.reduce
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for memref.store, scf.parallel
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/parallel-loops, seed 201, batch 34, case 20
//| // OUTPUT: 22.1.8 with assertions=497e7dd4, 22.1.8=497e7dd4
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing ops=memref.access,scf.parallel | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
//| // input %arg0: memref<2x2xi8> = [[-3, 0], [-1, 0]]
//| // input %arg1: i8 = 4
//| // input %arg2: i8 = -4
//| // expected %arg0 after the call = [[-4, 0], [-4, 4]]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: memref<2x2xi8>, %arg1: i8, %arg2: i8) {
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   %c1 = arith.constant 1 : index
//|   scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
//|     memref.store %arg1, %arg0[%c1, %arg3] : memref<2x2xi8>
//|     scf.reduce
//|   }
//|   scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
//|     memref.store %arg2, %arg0[%arg3, %c0] : memref<2x2xi8>
//|     scf.reduce
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --scf-parallel-loop-fusion | mlir-difftest compare %s -
//| //
//| // TITLE: scf-parallel-loop-fusion: new undefined behaviour for affine.apply, memref.store, scf.parallel
//| // KIND: miscompile
//| // BLAME: scf-parallel-loop-fusion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/memory, seed 81, batch 40, case 36
//| // OUTPUT: 22.1.8 with assertions=dc6f3614, 22.1.8=dc6f3614
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=loop-bound ops=affine.apply,memref.access,scf.parallel | undefined
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing untested=loop-bound ops=affine.apply,memref.access,scf.parallel | undefined
//| // CAUSE: miscompile | scf-parallel-loop-fusion | needs=nothing ops=affine.apply,memref.access,scf.parallel | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.parallel race on the buffer of %arg0
//| // input %arg0: memref<2xi32> = [0, 0]
//| // input %arg1: i32 = 1
//| // input %arg2: index = 0
//| // input %arg3: i32 = 0
//| // expected %arg0 after the call = [0, 0]
//| // loop: scf.parallel 1 of 1 in @f of the output
//|
//| #map = affine_map<(d0) -> (-d0 + 1)>
//| func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: index, %arg3: i32) {
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   scf.parallel (%arg4) = (%arg2) to (%c2) step (%c1) {
//|     memref.store %arg1, %arg0[%arg4] : memref<2xi32>
//|     scf.reduce
//|   }
//|   scf.parallel (%arg4) = (%arg2) to (%c2) step (%c1) {
//|     %0 = affine.apply #map(%arg4)
//|     memref.store %arg3, %arg0[%0] : memref<2xi32>
//|     scf.reduce
//|   }
//|   return
//| }
