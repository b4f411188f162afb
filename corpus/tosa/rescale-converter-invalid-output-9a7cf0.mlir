// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: RescaleConverter: invalid output for tosa.rescale
// KIND: invalid-output
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 71, batch 131, case 395
// CAUSE: invalid-output | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale | 'linalg.generic' op expected operand #N rank N to match the result rank of indexing_map N
// FORMAT: 2
//
// 'linalg.generic' op expected operand #5 rank (1) to match the result rank of indexing_map (2)

func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2xi16>, %arg2: tensor<2xi8>, %arg3: tensor<1xi8>, %arg4: tensor<1xi32>) -> tensor<2xi32> {
  %0 = tosa.rescale %arg0, %arg1, %arg2, %arg3, %arg4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x2xi8>, tensor<2xi16>, tensor<2xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
