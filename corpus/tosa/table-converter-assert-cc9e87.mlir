// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: TableConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.table
// KIND: assert
// BLAME: tosa-to-linalg: TableConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 46, batch 57, case 1096
// CAUSE: assert | TableConverter | needs=nothing ops=tosa.table | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: invalid-output | TableConverter | needs=nothing ops=tosa.table | 'linalg.generic' op result #N must be variadic of ranked tensor of any type values, but got 'T'
// CAUSE: invalid-output | TableConverter | needs=nothing ops=tosa.table | 'linalg.generic' op result #N must be variadic of ranked tensor of any non-token type values, but got 'T'
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<256xi8>) -> tensor<*xi8> {
  %0 = tosa.table %arg0, %arg1 : (tensor<4xi8>, tensor<256xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}
