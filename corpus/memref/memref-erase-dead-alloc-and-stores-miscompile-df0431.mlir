// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: memref.erase_dead_alloc_and_stores: wrong result for func.call, memref.alloc, memref.store (call)
// KIND: miscompile
// BLAME: memref.erase_dead_alloc_and_stores
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/freeing, seed 43, batch 79, case 21
// OUTPUT: 22.1.8 with assertions=ba40fc8b, 22.1.8=ba40fc8b
// CAUSE: miscompile | memref.erase_dead_alloc_and_stores | needs=call ops=func.call,memref.access,memref.alloc | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: memref<2xi8> = [-3, 0]
// input %arg1: memref<2xi8, strided<[2]>> = [-1, 0]
// expected %arg1 after the call = [1, 0]
// actual   %arg1 after the call = [-1, 0]
// first difference at [0]: expected 1, actual -1
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func private @g0(%arg0: memref<i8>, %arg1: memref<2xi8>, %arg2: memref<2xi8, strided<[2]>>) {
    %c0 = arith.constant 0 : index
    %c1_i8 = arith.constant 1 : i8
    memref.store %c1_i8, %arg2[%c0] : memref<2xi8, strided<[2]>>
    return
  }
  func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8, strided<[2]>>) {
    %alloc = memref.alloc() : memref<i8>
    call @g0(%alloc, %arg0, %arg1) : (memref<i8>, memref<2xi8>, memref<2xi8, strided<[2]>>) -> ()
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield 
  }
}
