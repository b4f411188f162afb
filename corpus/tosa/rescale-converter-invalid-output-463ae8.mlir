// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: RescaleConverter: invalid output for tosa.rescale (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 149, case 429
// CAUSE: invalid-output | RescaleConverter | needs=encoding untested=mixed-types,unit-dim ops=tosa.rescale | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('tensor<NxiN, #sparse_tensor.encoding<{ map = (dN) -> (dN : dense)
// CAUSE: invalid-output | RescaleConverter | needs=encoding untested=mixed-types,unit-dim ops=tosa.rescale | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('tensor<NxiN, #sparse_tensor.encoding<{ map = (dN) -> (dN : dense)
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #5 ('tensor<1xi32>') to match type of corresponding result ('tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, %arg1: tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, %arg2: tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, %arg3: tensor<1xi32>, %arg4: tensor<1xi8>):
    %0 = "tosa.rescale"(%arg0, %arg3, %arg4, %arg1, %arg2) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>, tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>) -> tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>
    "func.return"(%0) : (tensor<1xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>) -> ()
  }) : () -> ()
}) : () -> ()
