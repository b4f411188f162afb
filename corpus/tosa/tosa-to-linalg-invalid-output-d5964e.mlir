// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: GatherConverter: invalid output for tosa.gather (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-linalg: GatherConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 48, case 575
// CAUSE: invalid-output | GatherConverter | needs=dynamic-size ops=tosa.gather | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 2

func.func @f(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x1xi32>) -> tensor<?x?x2xf32> {
  %0 = tosa.gather %arg0, %arg1 : (tensor<1x2x2xf32>, tensor<1x1xi32>) -> tensor<?x?x2xf32>
  return %0 : tensor<?x?x2xf32>
}
