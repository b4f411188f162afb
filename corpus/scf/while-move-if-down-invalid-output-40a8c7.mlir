// RUN: mlir-opt %s --canonicalize
//
// TITLE: WhileMoveIfDown: invalid output for scf.if, scf.while
// KIND: invalid-output
// BLAME: canonicalize: WhileMoveIfDown
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/loops, seed 2, batch 110, case 242
// CAUSE: invalid-output | WhileMoveIfDown | needs=nothing untested=boolean ops=scf.if,scf.while | operand #N does not dominate this use
// FORMAT: 2
//
// operand #1 does not dominate this use

func.func @f(%arg0: index, %arg1: index, %arg2: i1) -> index {
  %0:2 = scf.while (%arg3 = %arg1, %arg4 = %arg1) : (index, index) -> (index, index) {
    %1 = scf.if %arg2 -> (index) {
      scf.yield %arg3 : index
    } else {
      scf.yield %arg1 : index
    }
    scf.condition(%arg2) %arg4, %1 : index, index
  } do {
  ^bb0(%arg3: index, %arg4: index):
    scf.yield %arg0, %arg4 : index, index
  }
  return %0#0 : index
}

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: WhileMoveIfDown: invalid output for arith.xori, scf.if, scf.while
//| // KIND: invalid-output
//| // BLAME: remove-dead-values: WhileMoveIfDown
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 1, batch 107, case 417
//| // CAUSE: invalid-output | WhileMoveIfDown | needs=nothing untested=boolean ops=scf.if,scf.while | operand #N does not dominate this use
//| // FORMAT: 2
//| //
//| // operand #0 does not dominate this use
//|
//| func.func @f(%arg0: i1, %arg1: index) -> index {
//|   %0:3 = scf.while (%arg2 = %arg1, %arg3 = %arg1) : (index, index) -> (index, index, index) {
//|     %1 = scf.if %arg0 -> (index) {
//|       scf.yield %arg2 : index
//|     } else {
//|       scf.yield %arg2 : index
//|     }
//|     scf.condition(%arg0) %arg2, %1, %arg3 : index, index, index
//|   } do {
//|   ^bb0(%arg2: index, %arg3: index, %arg4: index):
//|     %1 = arith.xori %arg3, %arg2 : index
//|     scf.yield %arg4, %1 : index, index
//|   }
//|   return %0#1 : index
//| }
