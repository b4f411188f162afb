// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MatMulConverter: invalid output for tosa.matmul (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: MatMulConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 31, batch 94, case 163
// CAUSE: invalid-output | MatMulConverter | needs=signedness untested=unit-dim ops=tosa.matmul | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

func.func @f(%arg0: tensor<2x2x2xui16>, %arg1: tensor<2x2x2xui16>) -> tensor<2x2x2xui16> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xui16>}> : () -> tensor<1xui16>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<2x2x2xui16>, tensor<2x2x2xui16>, tensor<1xui16>, tensor<1xui16>) -> tensor<2x2x2xui16>
  return %1 : tensor<2x2x2xui16>
}
