// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: invalid output for tosa.negate
// KIND: invalid-output
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/tosa, seed 2, batch 285, case 1021
// CAUSE: invalid-output | PointwiseConverter | needs=nothing untested=unit-dim ops=tosa.negate | 'arith.extsi' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.extsi' op operand type 'i64' and result type 'i16' are cast incompatible

func.func @f(%arg0: tensor<2xi64>) -> tensor<2xi64> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<2xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<2xi64>
  return %1 : tensor<2xi64>
}
