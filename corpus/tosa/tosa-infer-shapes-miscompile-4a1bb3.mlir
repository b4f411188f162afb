// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-infer-shapes))' | mlir-difftest compare %s -
//
// TITLE: tosa-infer-shapes: new undefined behaviour for tosa.depthwise_conv2d (dynamic-size)
// KIND: miscompile
// BLAME: tosa-infer-shapes
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#177739
// ORIGIN: linalg/tosa, seed 5, batch 23, case 710
// OUTPUT: 22.1.8 with assertions=ee5d620c, 22.1.8=ee5d620c
// CAUSE: miscompile | tosa-infer-shapes | needs=dynamic-size untested=unit-dim,zero ops=tosa.depthwise_conv2d | undefined
// FORMAT: 2
//
// new undefined behaviour: tosa.depthwise_conv2d gets sizes 7 and 1, which have to be equal
// input %arg0: tensor<1x2x1x1xf32> = [[[[0.0]], [[-2.0]]]]
// input %arg1: tensor<2x1x?x?xf32> = [[[[0.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0]]], [[[0.0, 0.0, 0.0, 0.0, 0.0, -1.0, 0.0]]]]
// input %arg2: tensor<1xf32> = [2.0]
// input %arg3: tensor<1xf32> = [0.0]
// input %arg4: tensor<1xf32> = [0.0]
// expected result 0 = [[[[2.0, 2.0, 2.0, 2.0, 2.0, 4.0, 2.0]]]]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xf32>, tensor<2x1x?x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xf32>, %arg1: tensor<2x1x?x?xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
    %0 = "tosa.depthwise_conv2d"(%arg0, %arg1, %arg2, %arg3, %arg4) <{acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x2x1x1xf32>, tensor<2x1x?x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    "func.return"(%0) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
