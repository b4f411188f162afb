// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(optimize-allocation-liveness))'
//
// TITLE: optimize-allocation-liveness: invalid output for func.call, memref.alloc, memref.dealloc
// KIND: invalid-output
// BLAME: optimize-allocation-liveness
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/freeing, seed 1, batch 5, case 162
// CAUSE: invalid-output | optimize-allocation-liveness | needs=nothing untested=call ops=func.call,memref.alloc,memref.dealloc | 'func.return' op must be the last operation in the parent block
// FORMAT: 2
//
// 'func.return' op must be the last operation in the parent block

func.func private @g0(%arg0: memref<i32>, %arg1: i32) -> (i32, memref<i32>) {
  %alloc = memref.alloc() : memref<i32>
  %c1_i32 = arith.constant 1 : i32
  return %c1_i32, %alloc : i32, memref<i32>
}
func.func @f(%arg0: i32) -> i32 {
  %alloc = memref.alloc() : memref<i32>
  %0:2 = call @g0(%alloc, %arg0) : (memref<i32>, i32) -> (i32, memref<i32>)
  memref.dealloc %alloc : memref<i32>
  return %0#0 : i32
}
