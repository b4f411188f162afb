// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: TableConverter: invalid output for tosa.table (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg: TableConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 51, batch 56, case 425
// CAUSE: invalid-output | TableConverter | needs=signedness ops=tosa.table | 'arith.index_cast' op operand #N must be signless-integer-like or memref of signless-integer, but got 'T'
// CAUSE: invalid-output | TableConverter | needs=signedness ops=tosa.table | 'arith.index_cast' op operand #N must be signless-non-zero-bitwidth-integer-like or memref of signless-integer, but got 'T'
// FORMAT: 2
//
// 'arith.index_cast' op operand #0 must be signless-integer-like or memref of signless-integer, but got 'ui8'

func.func @f(%arg0: tensor<1xui8>, %arg1: tensor<2xui8>) -> tensor<1xui8> {
  %0 = tosa.table %arg0, %arg1 : (tensor<1xui8>, tensor<2xui8>) -> tensor<1xui8>
  return %0 : tensor<1xui8>
}
