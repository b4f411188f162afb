// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: ScatterOpConverter: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.cast, tosa.scatter
// KIND: assert
// BLAME: tosa-to-scf: ScatterOpConverter
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/tosa, seed 42, batch 205, case 123
// CAUSE: assert | ScatterOpConverter | needs=nothing untested=mixed-types ops=tensor.cast,tosa.scatter frame=libMLIR.so+910 | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: tensor<1x2x1xf32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1x1xf32>) -> tensor<1x2x1xf32> {
  %cast = tensor.cast %arg0 : tensor<1x2x1xf32> to tensor<*xf32>
  %0 = tosa.scatter %cast, %arg1, %arg2 : (tensor<*xf32>, tensor<1x1xi32>, tensor<1x1x1xf32>) -> tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}
