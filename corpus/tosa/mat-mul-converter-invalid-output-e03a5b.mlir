// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MatMulConverter: invalid output for builtin.unrealized_conversion_cast, tosa.matmul
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: MatMulConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 51, batch 41, case 449
// CAUSE: invalid-output | MatMulConverter | needs=nothing untested=unit-dim ops=tosa.matmul | 'linalg.batch_matmul' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.batch_matmul' op inferred input/output operand #2 has shape's dimension #1 to be 2, but found 3

func.func @f(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x2x2xf32>) -> tensor<2x3x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = builtin.unrealized_conversion_cast %arg0 : tensor<2x3x2xf32> to tensor<2x2x2xf32>
  %2 = tosa.matmul %1, %arg1, %0, %0 : (tensor<2x2x2xf32>, tensor<2x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x2xf32>
  return %2 : tensor<2x3x2xf32>
}
