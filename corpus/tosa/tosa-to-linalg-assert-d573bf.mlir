// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: assertion '(int64_t)targetShape.size() == rank' in Value for tosa.mul
// KIND: assert
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/tosa, seed 4, batch 53, case 1017
// CAUSE: assert | PointwiseConverter | needs=nothing untested=dynamic-size,unit-dim ops=tosa.mul frame=Value | assertion '(int64_t)targetShape.size() == rank' in Value
// FORMAT: 2
//
// assertion '(int64_t)targetShape.size() == rank' in Value

func.func @f(%arg0: tensor<?x2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1xi8>) -> tensor<?x2xf32> {
  %0 = tosa.mul %arg1, %arg0, %arg2 : (tensor<1x2xf32>, tensor<?x2xf32>, tensor<1xi8>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}
