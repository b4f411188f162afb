// RUN: mlir-opt %s --finalize-memref-to-llvm
//
// TITLE: AllocaScopeOpLowering: invalid output for memref.alloca_scope, scf.for
// KIND: invalid-output
// BLAME: finalize-memref-to-llvm: AllocaScopeOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector-memory, seed 3, batch 43, case 898
// CAUSE: invalid-output | AllocaScopeOpLowering | needs=nothing ops=memref.alloca_scope,scf.for | 'scf.for' op expects region #N to have N or N blocks
// FORMAT: 2
//
// 'scf.for' op expects region #0 to have 0 or 1 blocks

func.func @f(%arg0: index, %arg1: index, %arg2: index) {
  scf.for %arg3 = %arg0 to %arg1 step %arg2 {
    memref.alloca_scope  {
    }
  }
  return
}
