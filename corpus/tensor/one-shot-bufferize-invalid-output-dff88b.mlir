// RUN: mlir-opt %s --one-shot-bufferize
//
// TITLE: one-shot-bufferize: invalid output for tensor.expand_shape
// KIND: invalid-output
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/from-tosa, seed 1, batch 5, case 77
// CAUSE: invalid-output | one-shot-bufferize | needs=nothing untested=rank-0 ops=tensor.expand_shape | 'memref.expand_shape' op rank N memrefs can only be extended/collapsed with/from ones
// FORMAT: 2
//
// 'memref.expand_shape' op rank 0 memrefs can only be extended/collapsed with/from ones
//
// FRONT-END: '--pass-pipeline=builtin.module(func.func(tosa-to-linalg,lower-vector-mask),one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map})'
//> func.func @f(%arg0: tensor<2xi8>) -> tensor<1xi8> {
//>   %0 = tosa.reduce_product %arg0 {axis = 0 : i32} : (tensor<2xi8>) -> tensor<?xi8>
//>   %cast = tensor.cast %0 : tensor<?xi8> to tensor<1xi8>
//>   return %cast : tensor<1xi8>
//> }

func.func @f(%arg0: tensor<i8>) -> tensor<?xi8> {
  %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i8> into tensor<?xi8>
  return %expanded : tensor<?xi8>
}
