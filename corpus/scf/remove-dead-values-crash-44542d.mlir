// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: SIGSEGV for cf.br, scf.execute_region
// KIND: crash
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/branching, seed 2, batch 130, case 565
// CAUSE: crash | remove-dead-values | needs=nothing ops=cf.branch,scf.execute_region | SIGSEGV
// FORMAT: 2
//
// SIGSEGV

func.func @f(%arg0: i32) -> i32 {
  %0:2 = scf.execute_region -> (i32, i32) {
    cf.br ^bb3(%arg0, %arg0 : i32, i32)
  ^bb1(%1: i32):  // no predecessors
    cf.br ^bb2(%1 : i32)
  ^bb2(%2: i32):  // pred: ^bb1
    cf.br ^bb3(%2, %arg0 : i32, i32)
  ^bb3(%3: i32, %4: i32):  // 2 preds: ^bb0, ^bb2
    scf.yield %3, %4 : i32, i32
  }
  return %0#0 : i32
}
