// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(promote-buffers-to-stack))' | mlir-difftest compare %s -
//
// TITLE: promote-buffers-to-stack: new undefined behaviour for memref.alloc, memref.alloca, memref.load, memref.store (alias)
// KIND: miscompile
// BLAME: promote-buffers-to-stack
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/placement, seed 31, batch 245, case 1259
// OUTPUT: 22.1.8 with assertions=8d2d85a3, 22.1.8=8d2d85a3
// CAUSE: miscompile | promote-buffers-to-stack | needs=alias untested=rank-0 ops=memref.access,memref.alloc | undefined
// FORMAT: 2
//
// new undefined behaviour: the caller accesses the memref<i32> of memref.alloca after the end of its lifetime
// input %arg0: i32 = 4
// expected result 0 = 4
// expected result 1 = poison
// allocation: memref.alloca 1 of 2 in @f of the output
// free: the return from @f of the output
// access: the return from @f of the output

func.func @f(%arg0: i32) -> (i32, memref<i32>) {
  %alloc = memref.alloc() : memref<i32>
  %alloca = memref.alloca() : memref<memref<i32>>
  memref.store %alloc, %alloca[] : memref<memref<i32>>
  %0 = memref.load %alloca[] : memref<memref<i32>>
  return %arg0, %0 : i32, memref<i32>
}
