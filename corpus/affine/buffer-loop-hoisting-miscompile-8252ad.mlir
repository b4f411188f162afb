// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(buffer-loop-hoisting))' | mlir-difftest compare %s -
//
// TITLE: buffer-loop-hoisting: new undefined behaviour for affine.parallel, memref.alloc, memref.store
// KIND: miscompile
// BLAME: buffer-loop-hoisting
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/placement, seed 31, batch 245, case 1403
// OUTPUT: 22.1.8 with assertions=f5ffb0c6, 22.1.8=f5ffb0c6
// CAUSE: miscompile | buffer-loop-hoisting | needs=nothing ops=affine.parallel,memref.access,memref.alloc | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the memref<2xi32> of memref.alloc
// input %arg0: i32 = 4
// input %arg1: i32 = 1
// allocation: memref.alloc 1 of 1 in @f of the output
// loop: affine.parallel 1 of 1 in @f of the output

func.func @f(%arg0: i32, %arg1: i32) {
  %c0 = arith.constant 0 : index
  %0 = affine.parallel (%arg2) = (0) to (2) reduce ("addi") -> (i32) {
    %alloc = memref.alloc() : memref<2xi32>
    memref.store %arg1, %alloc[%c0] : memref<2xi32>
    affine.yield %arg0 : i32
  }
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(buffer-loop-hoisting))' | mlir-difftest compare %s -
//| //
//| // TITLE: buffer-loop-hoisting: new undefined behaviour for affine.parallel, memref.alloc, memref.copy
//| // KIND: miscompile
//| // BLAME: buffer-loop-hoisting
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/placement, seed 62, batch 256, case 317
//| // OUTPUT: 22.1.8 with assertions=3847fe2a, 22.1.8=3847fe2a
//| // CAUSE: miscompile | buffer-loop-hoisting | needs=nothing ops=affine.parallel,memref.alloc,memref.copy | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of affine.parallel race on the memref<i32> of memref.alloc
//| // input %arg0: memref<i32> = 4
//| // input %arg1: i32 = 1
//| // expected %arg0 after the call = 4
//| // allocation: memref.alloc 1 of 1 in @f of the output
//| // loop: affine.parallel 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: memref<i32>, %arg1: i32) {
//|   %0 = affine.parallel (%arg2) = (0) to (2) reduce ("addi") -> (i32) {
//|     %alloc = memref.alloc() : memref<i32>
//|     memref.copy %arg0, %alloc : memref<i32> to memref<i32>
//|     affine.yield %arg1 : i32
//|   }
//|   return
//| }
