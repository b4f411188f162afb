// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: RescaleConverter: invalid output for tosa.rescale (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 42, batch 205, case 409
// CAUSE: invalid-output | RescaleConverter | needs=signedness untested=mixed-types,unit-dim ops=tosa.rescale | 'arith.subi' op operand #N must be signless-integer-like, but got 'T'
// CAUSE: invalid-output | RescaleConverter | needs=signedness untested=mixed-types,unit-dim ops=tosa.rescale | 'arith.subi' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.subi' op operand #1 must be signless-integer-like, but got 'ui32'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xui32>, tensor<3xui32>, tensor<3xi16>, tensor<1xi16>) -> tensor<3xi16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xui32>, %arg1: tensor<3xui32>, %arg2: tensor<3xi16>, %arg3: tensor<1xi16>):
    %0 = "tosa.const"() <{values = dense<[14, 24, 14]> : tensor<3xi8>}> : () -> tensor<3xi8>
    %1 = "tosa.rescale"(%arg1, %arg2, %0, %arg0, %arg3) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = false}> : (tensor<3xui32>, tensor<3xi16>, tensor<3xi8>, tensor<1xui32>, tensor<1xi16>) -> tensor<3xi16>
    "func.return"(%1) : (tensor<3xi16>) -> ()
  }) : () -> ()
}) : () -> ()
