// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: MaskedReductionOpConversion: invalid output for vector.mask, vector.reduction (mask)
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: MaskedReductionOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 26, case 898
// CAUSE: invalid-output | OneToOneConvertToLLVMPattern | needs=mask untested=boolean ops=vector.reduction | 'llvm.intr.vp.reduce.umin' op operand #N must be signless integer, but got 'T'
// CAUSE: invalid-output | MaskedReductionOpConversion | needs=mask untested=boolean,combining-kind ops=vector.reduction | 'llvm.intr.vp.reduce.umin' op operand #N must be signless integer, but got 'T'
// FORMAT: 2
//
// 'llvm.intr.vp.reduce.umin' op operand #0 must be signless integer, but got 'index'

func.func @f(%arg0: index, %arg1: vector<2xindex>, %arg2: vector<2xi1>) -> index {
  %0 = vector.mask %arg2 { vector.reduction <minui>, %arg1, %arg0 : vector<2xindex> into index } : vector<2xi1> -> index
  return %0 : index
}
