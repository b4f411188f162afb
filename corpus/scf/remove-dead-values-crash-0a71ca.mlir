// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: SIGSEGV for scf.if, vector.print
// KIND: crash
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#204096
// ORIGIN: linalg/calling, seed 2, batch 198, case 526
// CAUSE: crash | remove-dead-values | needs=nothing untested=boolean ops=scf.if | SIGSEGV
// FORMAT: 2
//
// SIGSEGV

func.func private @g0(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
  %0 = scf.if %arg2 -> (i32) {
    scf.yield %arg1 : i32
  } else {
    vector.print %arg0 : i32
    scf.yield %arg1 : i32
  }
  return %0 : i32
}

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: remove-dead-values: SIGSEGV for scf.for, vector.print
//| // KIND: crash
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/calling, seed 21, batch 68, case 930
//| // CAUSE: crash | remove-dead-values | needs=nothing ops=scf.for | SIGSEGV
//| // FORMAT: 2
//| //
//| // SIGSEGV
//|
//| func.func private @g2(%arg0: f32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
//|   %0 = scf.for %arg5 = %arg2 to %arg3 step %arg4 iter_args(%arg6 = %arg3) -> (i32)  : i32 {
//|     vector.print %arg0 : f32
//|     scf.yield %arg1 : i32
//|   }
//|   return %0 : i32
//| }
