// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: VectorDeinterleaveOpLowering: invalid output for vector.deinterleave
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: VectorDeinterleaveOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 26, case 884
// CAUSE: invalid-output | VectorDeinterleaveOpLowering | needs=nothing untested=unit-dim ops=vector.deinterleave | 'llvm.shufflevector' op operand #N must be LLVM dialect-compatible vector type, but got 'T'
// FORMAT: 2
//
// 'llvm.shufflevector' op operand #1 must be LLVM dialect-compatible vector type, but got 'vector<2xindex>'

func.func @f(%arg0: vector<2xindex>) -> vector<1xindex> {
  %res1, %res2 = vector.deinterleave %arg0 : vector<2xindex> -> vector<1xindex>
  return %res1 : vector<1xindex>
}
