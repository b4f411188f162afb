// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(optimize-allocation-liveness))' | mlir-difftest compare %s -
//
// TITLE: optimize-allocation-liveness: new undefined behaviour for memref.alloc, memref.alloca, memref.dealloc, memref.load (alias)
// KIND: miscompile
// BLAME: optimize-allocation-liveness
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/freeing, seed 1, batch 5, case 1
// OUTPUT: 22.1.8 with assertions=0e19601b, 22.1.8=0e19601b
// CAUSE: miscompile | optimize-allocation-liveness | needs=alias ops=memref.access,memref.alloc,memref.dealloc | undefined
// FORMAT: 2
//
// new undefined behaviour: memref.load accesses the memref<2xi32> of memref.alloc after the end of its lifetime
// input %arg0: i32 = 4
// expected result 0 = poison
// expected result 1 = 4
// allocation: memref.alloc 1 of 1 in @f of the output
// free: memref.dealloc 1 of 1 in @f of the output
// access: memref.load 2 of 2 in @f of the output

func.func @f(%arg0: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<2xi32>
  %alloca = memref.alloca() : memref<memref<2xi32>>
  memref.store %alloc, %alloca[] : memref<memref<2xi32>>
  %0 = memref.load %alloca[] : memref<memref<2xi32>>
  %1 = memref.load %0[%c0] : memref<2xi32>
  memref.dealloc %alloc : memref<2xi32>
  return %1, %arg0 : i32, i32
}
