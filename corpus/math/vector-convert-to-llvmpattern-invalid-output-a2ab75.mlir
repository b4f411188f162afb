// RUN: mlir-opt %s --convert-to-llvm
//
// TITLE: VectorConvertToLLVMPattern: invalid output for math.fpowi
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorConvertToLLVMPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/math, seed 3, batch 14, case 36
// CAUSE: invalid-output | VectorConvertToLLVMPattern | needs=nothing ops=math.fpowi | 'llvm.intr.powi' op operand #N must be signless integer, but got 'T'
// FORMAT: 2
//
// 'llvm.intr.powi' op operand #1 must be signless integer, but got 'vector<1xi64>'

func.func @f(%arg0: vector<index>, %arg1: vector<f32>) -> vector<f32> {
  %0 = math.fpowi %arg1, %arg0 : vector<f32>, vector<index>
  return %0 : vector<f32>
}
