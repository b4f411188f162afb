// RUN: mlir-opt %s --convert-math-to-llvm
//
// TITLE: IsFiniteOpLowering: invalid output for math.isfinite
// KIND: invalid-output
// BLAME: convert-math-to-llvm: IsFiniteOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/math, seed 3, batch 47, case 899
// CAUSE: invalid-output | IsFiniteOpLowering | needs=nothing untested=boolean ops=math.isfinite | 'llvm.intr.is.fpclass' op operand #N must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got '!llvm.array<N x T>
// FORMAT: 2
//
// 'llvm.intr.is.fpclass' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got '!llvm.array<2 x vector<2xf32>>'

func.func @f(%arg0: vector<2x2xf32>) -> vector<2x2xi1> {
  %0 = math.isfinite %arg0 : vector<2x2xf32>
  return %0 : vector<2x2xi1>
}
