// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MatMulConverter: unreachable code in LinalgOps.cpp: unsupported non numeric type for tensor.cast, tosa.matmul
// KIND: assert
// BLAME: tosa-to-linalg-named: MatMulConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 51, batch 53, case 426
// CAUSE: assert | MatMulConverter | needs=nothing untested=unit-dim ops=tensor.cast,tosa.matmul | unreachable code in LinalgOps.cpp: unsupported non numeric type
// CAUSE: crash | MatMulConverter | needs=nothing untested=unit-dim ops=tensor.cast,tosa.matmul | SIGSEGV
// FORMAT: 2
//
// unreachable code in LinalgOps.cpp: unsupported non numeric type

func.func @f(%arg0: tensor<1x4x2xf32>, %arg1: tensor<1x2x4xf32>) -> tensor<?x?x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %cast = tensor.cast %arg0 : tensor<1x4x2xf32> to tensor<*xf32>
  %1 = tosa.matmul %arg1, %cast, %0, %0 : (tensor<1x2x4xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x2xf32>
  return %1 : tensor<?x?x2xf32>
}
