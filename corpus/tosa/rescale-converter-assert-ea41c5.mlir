// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: RescaleConverter: assertion 'Unexpected output zeropoint bitwidth' in const for tosa.rescale (odd-integer)
// KIND: assert
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 31, batch 231, case 201
// CAUSE: assert | RescaleConverter | needs=odd-integer untested=mixed-types,unit-dim ops=tosa.rescale frame=const | assertion 'Unexpected output zeropoint bitwidth' in const
// CAUSE: invalid-output | RescaleConverter | needs=odd-integer untested=mixed-types,unit-dim ops=tosa.rescale | 'arith.addi' op requires the same type for all operands and results
// FORMAT: 2
//
// assertion 'Unexpected output zeropoint bitwidth' in const

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xi32>, tensor<1xi32>, tensor<1xi48>, tensor<4xi32>) -> tensor<4xi48>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi48>, %arg3: tensor<4xi32>):
    %0 = "tosa.const"() <{values = dense<[30, 35, 35, 40]> : tensor<4xi8>}> : () -> tensor<4xi8>
    %1 = "tosa.rescale"(%arg0, %arg3, %0, %arg1, %arg2) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<4xi32>, tensor<4xi32>, tensor<4xi8>, tensor<1xi32>, tensor<1xi48>) -> tensor<4xi48>
    "func.return"(%1) : (tensor<4xi48>) -> ()
  }) : () -> ()
}) : () -> ()
