// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: VectorFMAOp1DConversion: invalid output for vector.fma (small-float)
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: VectorFMAOp1DConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/lowering, seed 21, batch 36, case 42
// CAUSE: invalid-output | VectorFMAOp1DConversion | needs=small-float ops=vector.fma | 'llvm.intr.fmuladd' op operand #N must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'T'
// FORMAT: 2
//
// 'llvm.intr.fmuladd' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'vector<1xi4>'

func.func @f(%arg0: vector<f4E2M1FN>, %arg1: vector<f4E2M1FN>) -> vector<f4E2M1FN> {
  %0 = vector.fma %arg0, %arg1, %arg1 : vector<f4E2M1FN>
  return %0 : vector<f4E2M1FN>
}
