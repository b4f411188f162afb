// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: DepthwiseConvConverter: invalid output for tosa.depthwise_conv2d
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: DepthwiseConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 69, case 583
// CAUSE: invalid-output | DepthwiseConvConverter | needs=nothing untested=dynamic-size,unit-dim ops=tosa.depthwise_conv2d | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 4, expected 3

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1x2x1xi8>, tensor<1x2x2x2xi8>, tensor<2xi32>) -> tensor<?x?x?x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1x2x1xi8>, %arg1: tensor<1x2x2x2xi8>, %arg2: tensor<2xi32>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.depthwise_conv2d"(%arg1, %arg0, %arg2, %0, %0) <{acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>}> : (tensor<1x2x2x2xi8>, tensor<2x1x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x?x?x?xi32>
    "func.return"(%1) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
