// RUN: mlir-opt %s --finalize-memref-to-llvm
//
// TITLE: GenericAtomicRMWOpLowering: invalid output for memref.generic_atomic_rmw (boolean)
// KIND: invalid-output
// BLAME: finalize-memref-to-llvm: GenericAtomicRMWOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/memref, seed 31, batch 213, case 756
// CAUSE: invalid-output | GenericAtomicRMWOpLowering | needs=boolean ops=memref.generic_atomic_rmw | 'llvm.cmpxchg' op unexpected LLVM IR type
// FORMAT: 2
//
// 'llvm.cmpxchg' op unexpected LLVM IR type

func.func @f(%arg0: memref<2xi1>) {
  %c0 = arith.constant 0 : index
  %0 = memref.generic_atomic_rmw %arg0[%c0] : memref<2xi1> {
  ^bb0(%arg1: i1):
    memref.atomic_yield %arg1 : i1
  }
  return
}

// WITNESS: mlir-opt %s --finalize-memref-to-llvm
//| //
//| // TITLE: GenericAtomicRMWOpLowering: invalid output for memref.generic_atomic_rmw
//| // KIND: invalid-output
//| // BLAME: finalize-memref-to-llvm: GenericAtomicRMWOpLowering
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/memref, seed 82, batch 90, case 273
//| // CAUSE: invalid-output | GenericAtomicRMWOpLowering | needs=nothing ops=memref.generic_atomic_rmw | 'llvm.cmpxchg' op operand #N must be signless integer or LLVM pointer type, but got 'T'
//| // FORMAT: 2
//| //
//| // 'llvm.cmpxchg' op operand #1 must be signless integer or LLVM pointer type, but got 'f32'
//|
//| func.func @f(%arg0: memref<2xf32>) {
//|   %c0 = arith.constant 0 : index
//|   %0 = memref.generic_atomic_rmw %arg0[%c0] : memref<2xf32> {
//|   ^bb0(%arg1: f32):
//|     memref.atomic_yield %arg1 : f32
//|   }
//|   return
//| }
