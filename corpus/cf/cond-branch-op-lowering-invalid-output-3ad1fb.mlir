// RUN: mlir-opt %s --convert-cf-to-llvm
//
// TITLE: CondBranchOpLowering: invalid output for cf.br, cf.cond_br, cf.switch
// KIND: invalid-output
// BLAME: convert-cf-to-llvm: CondBranchOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 21, batch 24, case 120
// CAUSE: invalid-output | CondBranchOpLowering | needs=nothing untested=boolean ops=cf.branch | type mismatch for bb argument #N of successor #N
// FORMAT: 2
//
// type mismatch for bb argument #1 of successor #0

func.func @f(%arg0: i1, %arg1: i32, %arg2: index, %arg3: i1, %arg4: index) {
  cf.cond_br %arg3, ^bb4, ^bb1(%arg1 : i32)
^bb1(%0: i32):  // pred: ^bb0
  cf.br ^bb3(%0, %arg2, %arg4 : i32, index, index)
^bb2(%1: i32, %2: index, %3: index):  // no predecessors
  cf.switch %arg1 : i32, [
    default: ^bb3(%1, %2, %3 : i32, index, index),
    1: ^bb3(%1, %2, %3 : i32, index, index)
  ]
^bb3(%4: i32, %5: index, %6: index):  // 3 preds: ^bb1, ^bb2, ^bb2
  cf.cond_br %arg0, ^bb4, ^bb4
^bb4:  // 3 preds: ^bb0, ^bb3, ^bb3
  return
}
