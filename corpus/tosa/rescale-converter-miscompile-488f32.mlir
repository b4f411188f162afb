// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: RescaleConverter: new undefined behaviour for tensor.cast, tosa.rescale (dynamic-size)
// KIND: miscompile
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 23, batch 34, case 37
// OUTPUT: 22.1.8 with assertions=b8857f13, 22.1.8=b8857f13
// CAUSE: miscompile | RescaleConverter | needs=dynamic-size untested=mixed-types,unit-dim,zero ops=tensor.cast,tosa.rescale | undefined
// CAUSE: miscompile | RescaleConverter | needs=dynamic-size,extreme-value untested=mixed-types,unit-dim,zero ops=tosa.rescale | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.generic gets sizes 2 and 1, which have to be equal
// input %arg0: tensor<2xi32> = [0, 0]
// input %arg1: tensor<1xi32> = [1]
// input %arg2: tensor<1xi8> = [2]
// input %arg3: tensor<1xi32> = [0]
// input %arg4: tensor<1xi8> = [-2]
// expected result 0 = [-2, -2]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi8>, %arg3: tensor<1xi32>, %arg4: tensor<1xi8>):
    %0 = "tensor.cast"(%arg2) : (tensor<1xi8>) -> tensor<?xi8>
    %1 = "tosa.rescale"(%arg0, %arg1, %0, %arg3, %arg4) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<2xi32>, tensor<1xi32>, tensor<?xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
    "func.return"(%1) : (tensor<2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
