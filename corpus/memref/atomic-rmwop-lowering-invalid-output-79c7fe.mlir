// RUN: mlir-opt %s --finalize-memref-to-llvm
//
// TITLE: AtomicRMWOpLowering: invalid output for memref.atomic_rmw (boolean)
// KIND: invalid-output
// BLAME: finalize-memref-to-llvm: AtomicRMWOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/memref, seed 3, batch 36, case 860
// CAUSE: invalid-output | AtomicRMWOpLowering | needs=boolean ops=memref.atomic_rmw | 'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op
// FORMAT: 2
//
// 'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op

func.func @f(%arg0: i1, %arg1: memref<2xi1>) {
  %c0 = arith.constant 0 : index
  %0 = memref.atomic_rmw assign %arg0, %arg1[%c0] : (i1, memref<2xi1>) -> i1
  return
}
