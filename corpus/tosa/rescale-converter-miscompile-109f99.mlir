// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: RescaleConverter: wrong result for tosa.rescale (negative-value, unsigned)
// KIND: miscompile
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 1, batch 71, case 621
// OUTPUT: 22.1.8 with assertions=eb9dd177, 22.1.8=eb9dd177
// CAUSE: miscompile | RescaleConverter | needs=negative-value,unsigned untested=mixed-types,unit-dim ops=tosa.rescale | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xi8> = [-3, 0]
// input %arg1: tensor<1xi8> = [-1]
// input %arg2: tensor<1xi32> = [3]
// input %arg3: tensor<1xi8> = [4]
// input %arg4: tensor<1xi8> = [-4]
// expected result 0 = [-1, -1]
// actual   result 0 = [0, 0]
// first difference at [0]: expected -1, actual 0
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi8>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi32>, %arg3: tensor<1xi8>, %arg4: tensor<1xi8>):
    %0 = "tosa.rescale"(%arg0, %arg2, %arg3, %arg4, %arg1) <{input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
    "func.return"(%0) : (tensor<2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
