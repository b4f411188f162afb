// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: VectorReductionOpConversion: invalid output for vector.reduction (small-float)
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: VectorReductionOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/lowering, seed 31, batch 22, case 43
// CAUSE: invalid-output | VectorReductionOpConversion | needs=small-float ops=vector.reduction | 'llvm.intr.vector.reduce.fadd' op operand #N must be floating-point, but got 'T'
// FORMAT: 2
//
// 'llvm.intr.vector.reduce.fadd' op operand #0 must be floating-point, but got 'i8'

func.func @f(%arg0: vector<f8E4M3B11FNUZ>, %arg1: f8E4M3B11FNUZ) -> f8E4M3B11FNUZ {
  %0 = vector.reduction <add>, %arg0, %arg1 : vector<f8E4M3B11FNUZ> into f8E4M3B11FNUZ
  return %0 : f8E4M3B11FNUZ
}
