// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: memref.erase_dead_alloc_and_stores: new poison for affine.store, memref.alloc, memref.alloca, memref.load
// KIND: miscompile
// BLAME: memref.erase_dead_alloc_and_stores
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/freeing, seed 1, batch 29, case 639
// OUTPUT: 22.1.8 with assertions=d0790a36, 22.1.8=d0790a36
// CAUSE: miscompile | memref.erase_dead_alloc_and_stores | needs=nothing untested=alias,rank-0 ops=affine.access,memref.alloc | poison
// FORMAT: 2
//
// new undefined behaviour: func.func depends on poison
// input %arg0: i8 = 3
// expected result 0 = 3

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i8) -> memref<i8> {
    %alloc = memref.alloc() : memref<i8>
    affine.store %arg0, %alloc[] : memref<i8>
    %alloca = memref.alloca() : memref<memref<i8>>
    memref.store %alloc, %alloca[] : memref<memref<i8>>
    %0 = memref.load %alloca[] : memref<memref<i8>>
    return %0 : memref<i8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: memref.erase_dead_alloc_and_stores: new poison for memref.alloc, memref.alloca, memref.load, memref.store
//| // KIND: miscompile
//| // BLAME: memref.erase_dead_alloc_and_stores
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/freeing, seed 1, batch 5, case 40
//| // OUTPUT: 22.1.8 with assertions=19d91e70, 22.1.8=19d91e70
//| // CAUSE: miscompile | memref.erase_dead_alloc_and_stores | needs=nothing untested=alias ops=memref.access,memref.alloc | poison
//| // FORMAT: 2
//| //
//| // new undefined behaviour: func.func depends on poison
//| // input %arg0: i32 = 4
//| // expected result 0 = [4, poison]
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i32) -> memref<2xi32> {
//|     %c0 = arith.constant 0 : index
//|     %alloc = memref.alloc() : memref<2xi32>
//|     memref.store %arg0, %alloc[%c0] : memref<2xi32>
//|     %alloca = memref.alloca() : memref<memref<2xi32>>
//|     memref.store %alloc, %alloca[] : memref<memref<2xi32>>
//|     %0 = memref.load %alloca[] : memref<memref<2xi32>>
//|     return %0 : memref<2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
//|     transform.yield
//|   }
//| }
