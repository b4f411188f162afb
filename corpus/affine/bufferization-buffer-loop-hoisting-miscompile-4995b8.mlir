// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: bufferization.buffer_loop_hoisting: new undefined behaviour for affine.parallel, memref.alloc, memref.store
// KIND: miscompile
// BLAME: bufferization.buffer_loop_hoisting
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/placement, seed 41, batch 83, case 387
// OUTPUT: 22.1.8 with assertions=62feb3f9, 22.1.8=62feb3f9
// CAUSE: miscompile | bufferization.buffer_loop_hoisting | needs=nothing ops=affine.parallel,memref.access,memref.alloc | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the memref<2xi32> of memref.alloc
// input %arg0: i32 = 4
// allocation: memref.alloc 1 of 1 in @f of the output
// loop: affine.parallel 1 of 1 in @f of the output

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32) {
    %c0 = arith.constant 0 : index
    affine.parallel (%arg1) = (0) to (2) {
      %alloc = memref.alloc() : memref<2xi32>
      memref.store %arg0, %alloc[%c0] : memref<2xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.buffer_loop_hoisting: new undefined behaviour for affine.parallel, linalg.fill, memref.alloc
//| // KIND: miscompile
//| // BLAME: bufferization.buffer_loop_hoisting
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/placement, seed 31, batch 103, case 225
//| // OUTPUT: 22.1.8 with assertions=ea29fcb7, 22.1.8=ea29fcb7
//| // CAUSE: miscompile | bufferization.buffer_loop_hoisting | needs=nothing ops=affine.parallel,linalg.structured,memref.alloc | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of affine.parallel race on the memref<i32> of memref.alloc
//| // input %arg0: i32 = 4
//| // allocation: memref.alloc 1 of 1 in @f of the output
//| // loop: affine.parallel 1 of 1 in @f of the output
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i32) {
//|     affine.parallel (%arg1) = (0) to (2) {
//|       %alloc = memref.alloc() : memref<i32>
//|       linalg.fill ins(%arg0 : i32) outs(%alloc : memref<i32>)
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.buffer_loop_hoisting: new undefined behaviour for affine.parallel, memref.alloca, memref.copy
//| // KIND: miscompile
//| // BLAME: bufferization.buffer_loop_hoisting
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/placement, seed 81, batch 146, case 519
//| // OUTPUT: 22.1.8 with assertions=08ce63a0, 22.1.8=08ce63a0
//| // CAUSE: miscompile | bufferization.buffer_loop_hoisting | needs=nothing ops=affine.parallel,memref.alloc,memref.copy | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of affine.parallel race on the memref<i8> of memref.alloca
//| // input %arg0: memref<i8> = 3
//| // expected %arg0 after the call = 3
//| // allocation: memref.alloca 1 of 1 in @f of the output
//| // loop: affine.parallel 1 of 1 in @f of the output
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<i8>) {
//|     affine.parallel (%arg1) = (0) to (2) {
//|       %alloca = memref.alloca() : memref<i8>
//|       memref.copy %arg0, %alloca : memref<i8> to memref<i8>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
//|     transform.yield
//|   }
//| }
