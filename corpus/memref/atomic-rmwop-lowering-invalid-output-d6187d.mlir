// RUN: mlir-opt %s --finalize-memref-to-llvm
//
// TITLE: AtomicRMWOpLowering: invalid output for memref.atomic_rmw (small-float)
// KIND: invalid-output
// BLAME: finalize-memref-to-llvm: AtomicRMWOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/lowering, seed 71, batch 227, case 448
// CAUSE: invalid-output | AtomicRMWOpLowering | needs=small-float ops=memref.atomic_rmw | 'llvm.atomicrmw' op expected LLVM IR floating point type
// FORMAT: 2
//
// 'llvm.atomicrmw' op expected LLVM IR floating point type

func.func @f(%arg0: memref<2xf8E4M3FN>, %arg1: f8E4M3FN) {
  %c0 = arith.constant 0 : index
  %0 = memref.atomic_rmw minnumf %arg1, %arg0[%c0] : (f8E4M3FN, memref<2xf8E4M3FN>) -> f8E4M3FN
  return
}
