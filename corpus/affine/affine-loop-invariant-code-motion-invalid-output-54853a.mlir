// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))'
//
// TITLE: affine-loop-invariant-code-motion: invalid output for affine.for, arith.index_castui, scf.for
// KIND: invalid-output
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 42, case 99
// CAUSE: invalid-output | affine-loop-invariant-code-motion | needs=nothing ops=affine.for,scf.for | operand #N does not dominate this use
// FORMAT: 2
//
// operand #1 does not dominate this use

#map = affine_map<()[s0] -> (s0 + 2)>
func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> i32 {
  %0 = affine.for %arg6 = 0 to #map()[%arg2] step 3 iter_args(%arg7 = %arg0) -> (i32) {
    %1:2 = scf.for %arg8 = %arg5 to %arg3 step %arg4 iter_args(%arg9 = %arg5, %arg10 = %arg1) -> (index, index) {
      scf.yield %arg9, %arg6 : index, index
    }
    %2 = arith.index_castui %1#1 : index to i32
    affine.yield %2 : i32
  }
  return %0 : i32
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))'
//| //
//| // TITLE: affine-loop-invariant-code-motion: invalid output for affine.for, scf.if
//| // KIND: invalid-output
//| // BLAME: affine-loop-invariant-code-motion
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/affine-loops, seed 301, batch 86, case 38
//| // CAUSE: invalid-output | affine-loop-invariant-code-motion | needs=nothing untested=boolean ops=affine.for,scf.if | operand #N does not dominate this use
//| // FORMAT: 2
//| //
//| // operand #0 does not dominate this use
//|
//| func.func @f(%arg0: i1, %arg1: index, %arg2: index) -> index {
//|   %0 = affine.for %arg3 = 0 to 0 iter_args(%arg4 = %arg1) -> (index) {
//|     %1 = scf.if %arg0 -> (index) {
//|       scf.yield %arg3 : index
//|     } else {
//|       scf.yield %arg2 : index
//|     }
//|     affine.yield %1 : index
//|   }
//|   return %0 : index
//| }
