// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: RescaleConverter: new undefined behaviour for tosa.rescale
// KIND: miscompile
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 11, batch 7, case 111
// OUTPUT: 22.1.8 with assertions=608d65ac, 22.1.8=608d65ac
// CAUSE: miscompile | RescaleConverter | needs=nothing untested=extreme-value,mixed-types,unit-dim,zero ops=tosa.rescale | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.generic gets sizes 2 and 0, which have to be equal
// input %arg0: tensor<2xi32> = [0, 0]
// input %arg1: tensor<1xi32> = [0]
// input %arg2: tensor<2xi8> = [0, 0]
// input %arg3: tensor<1xi8> = [0]
// expected result 0 = [0, 0]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<1xi32>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<2xi8>, %arg3: tensor<1xi8>):
    %0 = "tosa.const"() <{values = dense<[29, 32]> : tensor<2xi8>}> : () -> tensor<2xi8>
    %1 = "tosa.rescale"(%arg2, %arg0, %0, %arg3, %arg1) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2xi32>
    "func.return"(%1) : (tensor<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
