// RUN: mlir-opt %s --finalize-memref-to-llvm
//
// TITLE: AtomicRMWOpLowering: invalid output for memref.atomic_rmw (odd-integer)
// KIND: invalid-output
// BLAME: finalize-memref-to-llvm: AtomicRMWOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/memref, seed 3, batch 15, case 360
// CAUSE: invalid-output | AtomicRMWOpLowering | needs=odd-integer ops=memref.atomic_rmw | 'llvm.atomicrmw' op expected LLVM IR integer type
// FORMAT: 2
//
// 'llvm.atomicrmw' op expected LLVM IR integer type

func.func @f(%arg0: memref<2xi24>, %arg1: i24) {
  %c0 = arith.constant 0 : index
  %0 = memref.atomic_rmw addi %arg1, %arg0[%c0] : (i24, memref<2xi24>) -> i24
  return
}
