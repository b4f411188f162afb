// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))' | mlir-difftest compare %s -
//
// TITLE: ConvConverter: new undefined behaviour for tosa.conv2d
// KIND: miscompile
// BLAME: tosa-to-linalg-named: ConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 218, case 1017
// OUTPUT: 22.1.8 with assertions=8f226b16, 22.1.8=8f226b16
// CAUSE: miscompile | ConvConverter | needs=nothing untested=dynamic-size,unit-dim ops=tosa.conv2d | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.conv_2d_nhwc_fhwc gets sizes 1 and 2, which have to be equal
// input %arg0: tensor<1x1x1x2xf32> = [[[[-2.0, 4.0]]]]
// input %arg1: tensor<1x2x1x2xf32> = [[[[2.0, 0.0]], [[-2.0, -2.0]]]]
// input %arg2: tensor<1xf32> = [0.0]
// expected result 0 = [[[[-4.0]], [[-4.0]]]]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x2xf32>, tensor<1x2x1x2xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x2xf32>, %arg1: tensor<1x2x1x2xf32>, %arg2: tensor<1xf32>):
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.conv2d"(%arg0, %arg1, %arg2, %0, %0) <{acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>}> : (tensor<1x1x1x2xf32>, tensor<1x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>
    "func.return"(%1) : (tensor<?x?x?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()
