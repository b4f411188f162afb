// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: SIGSEGV for tensor.cast, tosa.cast, tosa.equal, tosa.logical_not
// KIND: crash
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tosa, seed 301, batch 3, case 33
// CAUSE: crash | ReduceConverter | needs=nothing ops=tosa.reduce_sum | SIGSEGV
// CAUSE: crash | ReduceConverter | needs=nothing untested=dynamic-size ops=tosa.reduce_sum | SIGSEGV
// FORMAT: 2
//
// SIGSEGV

func.func @f(%arg0: tensor<3x3xi32>, %arg1: tensor<3xf32>) -> (tensor<3x1xi16>, tensor<3xi1>, tensor<3xi8>) {
  %0 = tosa.cast %arg0  : (tensor<3x3xi32>) -> tensor<3x3xi16>
  %1 = tosa.reduce_sum %0 axis(1) : (tensor<3x3xi16>) -> tensor<3x?xi16>
  %cast = tensor.cast %1 : tensor<3x?xi16> to tensor<3x1xi16>
  %2 = tosa.reciprocal %arg1 : (tensor<3xf32>) -> tensor<3xf32>
  %3 = tosa.cast %2  : (tensor<3xf32>) -> tensor<3xi8>
  %4 = tosa.cast %3 input_unsigned(true) : (tensor<3xi8>) -> tensor<3xi16>
  %5 = tosa.equal %4, %4 : (tensor<3xi16>, tensor<3xi16>) -> tensor<3xi1>
  %6 = tosa.logical_not %5 : (tensor<3xi1>) -> tensor<3xi1>
  %7 = tosa.const  values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
  %8 = tosa.maximum %7, %3 : (tensor<1xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %cast, %6, %8 : tensor<3x1xi16>, tensor<3xi1>, tensor<3xi8>
}
