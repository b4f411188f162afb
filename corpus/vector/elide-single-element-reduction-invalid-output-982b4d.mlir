// RUN: mlir-opt %s --canonicalize
//
// TITLE: ElideSingleElementReduction: invalid output for vector.reduction (signedness)
// KIND: invalid-output
// BLAME: canonicalize: ElideSingleElementReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/vector, seed 31, batch 217, case 110
// CAUSE: invalid-output | ElideSingleElementReduction | needs=signedness ops=vector.reduction | 'arith.addi' op operand #N must be signless-integer-like, but got 'T'
// CAUSE: invalid-output | ElideSingleElementReduction | needs=signedness ops=vector.reduction | 'arith.addi' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.addi' op operand #0 must be signless-integer-like, but got 'ui8'

func.func @f(%arg0: ui8, %arg1: vector<ui8>) -> ui8 {
  %0 = vector.reduction <add>, %arg1, %arg0 : vector<ui8> into ui8
  return %0 : ui8
}
