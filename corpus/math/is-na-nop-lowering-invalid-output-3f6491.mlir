// RUN: mlir-opt %s --convert-math-to-llvm
//
// TITLE: IsNaNOpLowering: invalid output for math.isnan
// KIND: invalid-output
// BLAME: convert-math-to-llvm: IsNaNOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/math, seed 3, batch 47, case 900
// CAUSE: invalid-output | IsNaNOpLowering | needs=nothing untested=boolean ops=math.isnan | 'llvm.intr.is.fpclass' op operand #N must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got '!llvm.array<N x T>
// FORMAT: 2
//
// 'llvm.intr.is.fpclass' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got '!llvm.array<2 x vector<1xf32>>'

func.func @f(%arg0: vector<2x1xf32>) -> vector<2x1xi1> {
  %0 = math.isnan %arg0 : vector<2x1xf32>
  return %0 : vector<2x1xi1>
}
