// RUN: mlir-opt %s --ownership-based-buffer-deallocation=private-function-dynamic-ownership
//
// TITLE: ownership-based-buffer-deallocation: SIGSEGV in bufferization::DeallocationState::getMemrefsToRetain for cf.br, cf.cond_br, func.call
// KIND: crash
// BLAME: ownership-based-buffer-deallocation
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/deallocation, seed 74, batch 168, case 1016
// CAUSE: crash | ownership-based-buffer-deallocation | needs=nothing untested=boolean ops=cf.branch,func.call frame=bufferization::DeallocationState::getMemrefsToRetain | SIGSEGV in bufferization::DeallocationState::getMemrefsToRetain
// FORMAT: 2
//
// SIGSEGV in bufferization::DeallocationState::getMemrefsToRetain

func.func private @g0() -> i64 {
  %c1_i64 = arith.constant 1 : i64
  return %c1_i64 : i64
}
func.func @f(%arg0: i1, %arg1: i64) {
  %0 = call @g0() : () -> i64
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  cf.br ^bb3(%0 : i64)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg1 : i64)
^bb3(%1: i64):  // 2 preds: ^bb1, ^bb2
  return
}
