// RUN: mlir-opt %s --lift-cf-to-scf
//
// TITLE: lift-cf-to-scf: assertion 'user->getNumSuccessors() == 1' in llvm::FailureOr for cf.br, cf.cond_br
// KIND: assert
// BLAME: lift-cf-to-scf
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/branching, seed 82, batch 60, case 100
// CAUSE: assert | lift-cf-to-scf | needs=nothing untested=boolean ops=cf.branch frame=libMLIR.so+fb6 | assertion 'user->getNumSuccessors() == 1' in llvm::FailureOr
// CAUSE: invalid-output | lift-cf-to-scf | needs=nothing untested=boolean ops=cf.branch | 'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'
// FORMAT: 2
//
// assertion 'user->getNumSuccessors() == 1' in llvm::FailureOr

func.func @f(%arg0: i1, %arg1: i1) {
  cf.cond_br %arg1, ^bb1, ^bb3
^bb1:  // pred: ^bb0
  cf.br ^bb3
^bb2:  // pred: ^bb2
  cf.cond_br %arg0, ^bb2, ^bb3
^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
  cf.br ^bb4
^bb4:  // pred: ^bb3
  return
}
