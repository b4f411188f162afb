// RUN: mlir-opt %s --convert-to-llvm
//
// TITLE: VectorToElementsLowering: invalid output for vector.to_elements
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorToElementsLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 26, case 885
// CAUSE: invalid-output | VectorToElementsLowering | needs=nothing ops=vector.to_elements | 'llvm.extractelement' op operand #N must be LLVM dialect-compatible vector type, but got '!llvm.array<N x T>'
// FORMAT: 2
//
// 'llvm.extractelement' op operand #0 must be LLVM dialect-compatible vector type, but got '!llvm.array<2 x vector<2xf32>>'

func.func @f(%arg0: vector<2x2xf32>) -> f32 {
  %0:4 = vector.to_elements %arg0 : vector<2x2xf32>
  return %0#3 : f32
}
