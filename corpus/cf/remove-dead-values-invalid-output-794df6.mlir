// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: invalid output for cf.br
// KIND: invalid-output
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/branching, seed 12, batch 15, case 269
// CAUSE: invalid-output | remove-dead-values | needs=nothing ops=cf.branch | type mismatch for bb argument #N of successor #N
// FORMAT: 2
//
// type mismatch for bb argument #0 of successor #0

func.func @f(%arg0: index, %arg1: index, %arg2: i32) -> (i32, index) {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  cf.br ^bb4(%arg2, %arg1 : i32, index)
^bb2(%0: i32):  // no predecessors
  cf.br ^bb3(%0 : i32)
^bb3(%1: i32):  // pred: ^bb2
  cf.br ^bb4(%1, %arg0 : i32, index)
^bb4(%2: i32, %3: index):  // 2 preds: ^bb1, ^bb3
  cf.br ^bb5(%2 : i32)
^bb5(%4: i32):  // pred: ^bb4
  cf.br ^bb6(%4 : i32)
^bb6(%5: i32):  // pred: ^bb5
  return %5, %arg0 : i32, index
}
