// RUN: mlir-opt %s --lift-cf-to-scf
//
// TITLE: lift-cf-to-scf: assertion 'Cannot destroy a value that still has uses!' in IRObjectWithUseList::~IRObjectWithUseList for cf.br, cf.cond_br
// KIND: assert
// BLAME: lift-cf-to-scf
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#206086
// ORIGIN: linalg/branching, seed 3, batch 125, case 27
// CAUSE: assert | lift-cf-to-scf | needs=nothing untested=boolean ops=cf.branch frame=IRObjectWithUseList::~IRObjectWithUseList | assertion 'Cannot destroy a value that still has uses!' in IRObjectWithUseList::~IRObjectWithUseList
// CAUSE: invalid-output | lift-cf-to-scf | needs=nothing untested=boolean ops=cf.branch | 'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'
// FORMAT: 2
//
// assertion 'Cannot destroy a value that still has uses!' in IRObjectWithUseList::~IRObjectWithUseList

func.func @f(%arg0: i1, %arg1: i1) {
  cf.br ^bb4
^bb1:  // pred: ^bb1
  cf.cond_br %arg0, ^bb1, ^bb2
^bb2:  // pred: ^bb1
  cf.cond_br %arg1, ^bb3, ^bb5
^bb3:  // pred: ^bb2
  cf.br ^bb4
^bb4:  // 2 preds: ^bb0, ^bb3
  cf.cond_br %arg1, ^bb5, ^bb5
^bb5:  // 3 preds: ^bb2, ^bb4, ^bb4
  return
}
