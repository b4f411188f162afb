// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: memref.erase_dead_alloc_and_stores: assertion 'expected 'op' to have no uses' in RewriterBase::eraseOp for memref.alloca, memref.extract_strided_metadata, memref.reinterpret_cast, scf.for (alias)
// KIND: assert
// BLAME: memref.erase_dead_alloc_and_stores
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-optimization, seed 72, batch 34, case 56
// CAUSE: assert | memref.erase_dead_alloc_and_stores | needs=alias untested=rank-0 ops=memref.alloc,memref.extract_strided_metadata,memref.reinterpret_cast,scf.for frame=memref::eraseDeadAllocAndStores | assertion 'expected 'op' to have no uses' in RewriterBase::eraseOp
// CAUSE: crash | memref.erase_dead_alloc_and_stores | needs=alias untested=rank-0 ops=memref.alloc,memref.extract_strided_metadata,memref.reinterpret_cast,scf.for frame=memref::eraseDeadAllocAndStores | SIGSEGV in memref::eraseDeadAllocAndStores
// CAUSE: crash | memref.erase_dead_alloc_and_stores | needs=alias untested=rank-0 ops=memref.alloc,memref.extract_strided_metadata,memref.reinterpret_cast,scf.for | SIGSEGV
// FORMAT: 2
//
// assertion 'expected 'op' to have no uses' in RewriterBase::eraseOp

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: memref<2xi8>) -> memref<2xi8> {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<2xi8>
    %0:2 = scf.for %arg3 = %c0 to %c1_0 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (memref<2xi8>, memref<2xi8>) {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloca : memref<2xi8> -> memref<i8>, index, index, index
      %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<i8> to memref<?xi8, strided<[?], offset: ?>>
      scf.yield %arg2, %arg5 : memref<2xi8>, memref<2xi8>
    }
    return %0#1 : memref<2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield 
  }
}
