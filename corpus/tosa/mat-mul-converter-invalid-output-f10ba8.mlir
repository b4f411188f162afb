// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MatMulConverter: invalid output for tosa.matmul (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: MatMulConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 51, batch 20, case 518
// CAUSE: invalid-output | MatMulConverter | needs=encoding untested=unit-dim ops=tosa.matmul | 'linalg.batch_matmul' op expected type of operand #N ('T') to match type of corresponding result ('tensor<NxfN, #sparse_tensor.encoding<{ map = (dN, dN, dN) ->
// CAUSE: invalid-output | MatMulConverter | needs=encoding untested=unit-dim ops=tosa.matmul | 'linalg.batch_matmul' op expected type of operand #N ('T') to match type of corresponding result ('tensor<NxfN, #sparse_tensor.encoding<{ map = (dN, dN, dN) ->
// FORMAT: 2
//
// 'linalg.batch_matmul' op expected type of operand #2 ('tensor<1x2x2xf32>') to match type of corresponding result ('tensor<1x2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : compressed, d1 : compressed, d2 : dense) }>>')

#sparse = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : compressed, d1 : compressed, d2 : dense) }>
func.func @f(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x2xf32, #sparse>) -> tensor<1x2x2xf32, #sparse> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<1x2x2xf32>, tensor<1x2x2xf32, #sparse>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32, #sparse>
  return %1 : tensor<1x2x2xf32, #sparse>
}
