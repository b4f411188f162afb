// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: invalid output for tosa.mul (rare-type)
// KIND: invalid-output
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 43, batch 83, case 167
// CAUSE: invalid-output | PointwiseConverter | needs=rare-type untested=unit-dim ops=tosa.mul | 'linalg.yield' op type of yield operand N ('T') doesn't match the element type of the enclosing linalg.generic op ('T')
// CAUSE: invalid-output | PointwiseConverter | needs=rare-type untested=unit-dim ops=tosa.mul | 'arith.extsi' op operand #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// 'linalg.yield' op type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('i0')

func.func @f(%arg0: tensor<1x2xi0>, %arg1: tensor<1xi8>, %arg2: tensor<1x2xi0>) -> tensor<1x2xi0> {
  %0 = tosa.mul %arg2, %arg0, %arg1 : (tensor<1x2xi0>, tensor<1x2xi0>, tensor<1xi8>) -> tensor<1x2xi0>
  return %0 : tensor<1x2xi0>
}
