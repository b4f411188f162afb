// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))' | mlir-difftest compare %s -
//
// TITLE: ConvConverter: new undefined behaviour for tosa.conv3d
// KIND: miscompile
// BLAME: tosa-to-linalg-named: ConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 149, case 113
// OUTPUT: 22.1.8 with assertions=052e84c8, 22.1.8=052e84c8
// CAUSE: miscompile | ConvConverter | needs=nothing untested=dynamic-size,unit-dim ops=tosa.conv3d | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.conv_3d_ndhwc_dhwcf gets sizes 2 and 1, which have to be equal
// input %arg0: tensor<1xf32> = [-2.0]
// input %arg1: tensor<1x1x1x3x1xf32> = [[[[[4.0], [2.0], [0.0]]]]]
// input %arg2: tensor<2x1x1x2x1xf32> = [[[[[-2.0], [-2.0]]]], [[[[0.0], [0.0]]]]]
// expected result 0 = [[[[[-2.0, -2.0]], [[-2.0, -2.0]]]]]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>, tensor<1x1x1x3x1xf32>, tensor<2x1x1x2x1xf32>) -> tensor<?x?x?x?x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>, %arg1: tensor<1x1x1x3x1xf32>, %arg2: tensor<2x1x1x2x1xf32>):
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.conv3d"(%arg1, %arg2, %arg0, %0, %0) <{acc_type = f32, dilation = array<i64: 2, 2, 2>, pad = array<i64: 0, 0, 1, 1, 0, 0>, stride = array<i64: 1, 2, 1>}> : (tensor<1x1x1x3x1xf32>, tensor<2x1x1x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?x?xf32>
    "func.return"(%1) : (tensor<?x?x?x?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()
