// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: SIGSEGV in scf::ParallelOp::verify for arith.muli, scf.for, scf.parallel
// KIND: crash
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/calling, seed 1, batch 48, case 280
// CAUSE: crash | remove-dead-values | needs=nothing ops=scf.for,scf.parallel | SIGSEGV in scf::ParallelOp::verify
// FORMAT: 2
//
// SIGSEGV in scf::ParallelOp::verify

func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index) -> index {
  %0 = scf.parallel (%arg8) = (%arg1) to (%arg2) step (%arg0) init (%arg3) -> index {
    %2 = arith.muli %arg8, %arg8 : index
    scf.reduce(%2 : index) {
    ^bb0(%arg9: index, %arg10: index):
      scf.reduce.return %arg6 : index
    }
  }
  %1 = scf.for %arg8 = %arg7 to %arg4 step %arg5 iter_args(%arg9 = %arg0) -> (index) {
    scf.yield %0 : index
  }
  return %1 : index
}
