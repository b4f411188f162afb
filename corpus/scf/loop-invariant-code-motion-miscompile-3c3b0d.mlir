// RUN: mlir-opt %s --loop-invariant-code-motion | mlir-difftest compare %s -
//
// TITLE: loop-invariant-code-motion: new undefined behaviour for arith.remui, scf.for (zero)
// KIND: miscompile
// BLAME: loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#188263
// ORIGIN: linalg/loops, seed 1, batch 64, case 818
// OUTPUT: 22.1.8 with assertions=87ac0c13, 22.1.8=87ac0c13
// CAUSE: miscompile | loop-invariant-code-motion | needs=zero ops=arith.remui,scf.for | undefined
// FORMAT: 2
//
// new undefined behaviour: arith.remui divides by zero
// input %arg0: i8 = 0
// input %arg1: i8 = 0
// input %arg2: index = 2
// input %arg3: index = 2
// expected result 0 = 0

func.func @f(%arg0: i8, %arg1: i8, %arg2: index, %arg3: index) -> i8 {
  %0 = scf.for %arg4 = %arg2 to %arg2 step %arg3 iter_args(%arg5 = %arg0) -> (i8) {
    %1 = arith.remui %arg0, %arg1 : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// WITNESS: mlir-opt %s --loop-invariant-code-motion | mlir-difftest compare %s -
//| //
//| // TITLE: loop-invariant-code-motion: new undefined behaviour for arith.remsi, scf.for
//| // KIND: miscompile
//| // BLAME: loop-invariant-code-motion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 11, batch 38, case 351
//| // OUTPUT: 22.1.8 with assertions=6d5a4b8b, 22.1.8=6d5a4b8b
//| // CAUSE: miscompile | loop-invariant-code-motion | needs=nothing ops=arith.remsi,scf.for | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.remsi divides by zero
//| // input %arg0: index = 1
//| // input %arg1: index = 0
//| // input %arg2: index = -3
//| // input %arg3: index = 33
//| // input %arg4: index = 63
//| // expected result 0 = 63
//|
//| func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> index {
//|   %0:2 = scf.for %arg5 = %arg3 to %arg0 step %arg4 iter_args(%arg6 = %arg4, %arg7 = %arg1) -> (index, index) {
//|     %1 = arith.remsi %arg1, %arg1 : index
//|     scf.yield %arg2, %1 : index, index
//|   }
//|   return %0#0 : index
//| }
