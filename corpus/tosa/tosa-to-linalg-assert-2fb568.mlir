// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: RescaleConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.rescale
// KIND: assert
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 1, batch 218, case 830
// CAUSE: assert | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: invalid-output | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale | 'linalg.generic' op result #N must be variadic of ranked tensor of any type values, but got 'T'
// CAUSE: invalid-output | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale | 'linalg.generic' op result #N must be variadic of ranked tensor of any non-token type values, but got 'T'
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi8>, %arg3: tensor<1xi32>, %arg4: tensor<1xi32>):
    %0 = "tosa.rescale"(%arg0, %arg1, %arg2, %arg3, %arg4) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
    "func.return"(%0) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()
