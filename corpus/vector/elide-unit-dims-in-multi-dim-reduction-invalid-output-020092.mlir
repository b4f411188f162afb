// RUN: mlir-opt %s --canonicalize
//
// TITLE: ElideUnitDimsInMultiDimReduction: invalid output for vector.multi_reduction (signedness)
// KIND: invalid-output
// BLAME: canonicalize: ElideUnitDimsInMultiDimReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/vector, seed 31, batch 217, case 437
// CAUSE: invalid-output | ElideUnitDimsInMultiDimReduction | needs=signedness untested=unit-dim ops=vector.multi_reduction | 'arith.maxsi' op operand #N must be signless-integer-like, but got 'T'
// CAUSE: invalid-output | ElideUnitDimsInMultiDimReduction | needs=signedness untested=unit-dim ops=vector.multi_reduction | 'arith.maxsi' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.maxsi' op operand #0 must be signless-integer-like, but got 'ui8'

func.func @f(%arg0: ui8, %arg1: vector<1xui8>) -> ui8 {
  %0 = vector.multi_reduction <maxsi>, %arg1, %arg0 [0] : vector<1xui8> to ui8
  return %0 : ui8
}
