// RUN: mlir-opt %s --convert-cf-to-llvm
//
// TITLE: BranchOpLowering: invalid output for cf.br, cf.cond_br
// KIND: invalid-output
// BLAME: convert-cf-to-llvm: BranchOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 3, batch 6, case 104
// CAUSE: invalid-output | BranchOpLowering | needs=nothing untested=boolean ops=cf.branch | type mismatch for bb argument #N of successor #N
// FORMAT: 2
//
// type mismatch for bb argument #0 of successor #0

func.func @f(%arg0: i1, %arg1: index) {
  cf.cond_br %arg0, ^bb1(%arg1 : index), ^bb1(%arg1 : index)
^bb1(%0: index):  // 2 preds: ^bb0, ^bb0
  cf.br ^bb3(%0 : index)
^bb2:  // no predecessors
  cf.br ^bb3(%arg1 : index)
^bb3(%1: index):  // 2 preds: ^bb1, ^bb2
  return
}
