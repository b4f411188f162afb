// RUN: mlir-opt %s --convert-math-to-funcs
//
// TITLE: FPowIOpLowering: invalid output for math.fpowi
// KIND: invalid-output
// BLAME: convert-math-to-funcs: FPowIOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: arith/math-expansion, seed 2, batch 207, case 126
// CAUSE: invalid-output | FPowIOpLowering | needs=nothing untested=mixed-types ops=math.fpowi | 'func.call' op operand type mismatch: expected operand type 'T', but provided 'T' for operand number N
// FORMAT: 2
//
// 'func.call' op operand type mismatch: expected operand type 'f32', but provided 'tensor<f32>' for operand number 0

func.func @f(%arg0: tensor<f32>, %arg1: tensor<i32>) {
  %0 = math.fpowi %arg0, %arg1 : tensor<f32>, tensor<i32>
  return
}
