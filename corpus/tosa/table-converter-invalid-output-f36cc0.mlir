// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: TableConverter: invalid output for tosa.table (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-linalg: TableConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 41, batch 75, case 1133
// CAUSE: invalid-output | TableConverter | needs=dynamic-size ops=tosa.table | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1

func.func @f(%arg0: tensor<256xi8>, %arg1: tensor<2xi8>) -> tensor<?xi8> {
  %0 = tosa.table %arg1, %arg0 : (tensor<2xi8>, tensor<256xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
