// RUN: mlir-opt %s --finalize-memref-to-llvm
//
// TITLE: GenericAtomicRMWOpLowering: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for memref.generic_atomic_rmw (rank-0)
// KIND: assert
// BLAME: finalize-memref-to-llvm: GenericAtomicRMWOpLowering
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 51, batch 43, case 443
// CAUSE: assert | GenericAtomicRMWOpLowering | needs=rank-0 ops=memref.generic_atomic_rmw frame=LLVM::getStridedElementPtr | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

func.func @f(%arg0: memref<i32>) {
  %c0 = arith.constant 0 : index
  %0 = memref.generic_atomic_rmw %arg0[%c0] : memref<i32> {
  ^bb0(%arg1: i32):
    memref.atomic_yield %arg1 : i32
  }
  return
}
