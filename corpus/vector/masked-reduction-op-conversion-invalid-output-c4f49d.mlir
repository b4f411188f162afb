// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: MaskedReductionOpConversion: invalid output for vector.mask, vector.reduction (mask)
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: MaskedReductionOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 16, case 358
// CAUSE: invalid-output | MaskedReductionOpConversion | needs=mask untested=boolean ops=vector.reduction | 'llvm.intr.vp.reduce.add' op operand #N must be LLVM dialect-compatible vector of signless integer, but got 'T'
// FORMAT: 2
//
// 'llvm.intr.vp.reduce.add' op operand #1 must be LLVM dialect-compatible vector of signless integer, but got 'vector<1xindex>'

func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>) -> index {
  %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<1xindex> into index } : vector<1xi1> -> index
  return %0 : index
}
