// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction))'
//
// TITLE: TwoDimMultiReductionToElementWise: invalid output for vector.multi_reduction (signedness)
// KIND: invalid-output
// BLAME: lower-vector-multi-reduction: TwoDimMultiReductionToElementWise
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/vector, seed 31, batch 59, case 54
// CAUSE: invalid-output | TwoDimMultiReductionToElementWise | needs=signedness ops=vector.multi_reduction | 'arith.addi' op operand #N must be signless-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.addi' op operand #0 must be signless-integer-like, but got 'vector<1xsi8>'

func.func @f(%arg0: vector<2xsi8>, %arg1: si8) -> si8 {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<2xsi8> to si8
  return %0 : si8
}
