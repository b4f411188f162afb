// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.store
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 19, case 736
// OUTPUT: 22.1.8 with assertions=8592ede2, 22.1.8=8592ede2
// CAUSE: miscompile | affine-data-copy-generate | needs=nothing ops=affine.access | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3xi32> = [2, 3, 1]
// input %arg1: i32 = 3
// input %arg2: i32 = -2
// expected %arg0 after the call = [3, 3, -2]
// actual   %arg0 after the call = [3, 2, -2]
// first difference at [1]: expected 3, actual 2
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<3xi32>, %arg1: i32, %arg2: i32) {
  affine.store %arg2, %arg0[2] : memref<3xi32>
  affine.store %arg1, %arg0[0] : memref<3xi32>
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-data-copy-generate: new undefined behaviour for affine.store, memref.alloc, memref.dealloc
//| // KIND: miscompile
//| // BLAME: affine-data-copy-generate
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/dependences, seed 1, batch 4, case 27
//| // OUTPUT: 22.1.8 with assertions=47d2332a, 22.1.8=47d2332a
//| // CAUSE: miscompile | affine-data-copy-generate | needs=nothing ops=affine.access,memref.alloc,memref.dealloc | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: affine.store accesses the memref<1xi32> of memref.alloc after the end of its lifetime
//| // input %arg0: i32 = 4
//| // allocation: memref.alloc 1 of 2 in @f of the output
//| // free: memref.dealloc 1 of 2 in @f of the output
//| // access: affine.store 2 of 2 in @f of the output
//|
//| func.func @f(%arg0: i32) {
//|   %alloc = memref.alloc() : memref<1xi32>
//|   affine.store %arg0, %alloc[0] : memref<1xi32>
//|   memref.dealloc %alloc : memref<1xi32>
//|   return
//| }
