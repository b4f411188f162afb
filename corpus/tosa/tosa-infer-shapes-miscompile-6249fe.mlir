// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-infer-shapes))' | mlir-difftest compare %s -
//
// TITLE: tosa-infer-shapes: new undefined behaviour for tosa.conv2d (dynamic-size)
// KIND: miscompile
// BLAME: tosa-infer-shapes
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#178869
// ORIGIN: linalg/tosa, seed 7, batch 72, case 386
// OUTPUT: 22.1.8 with assertions=e926f620, 22.1.8=e926f620
// CAUSE: miscompile | tosa-infer-shapes | needs=dynamic-size untested=unit-dim,zero ops=tosa.conv2d | undefined
// FORMAT: 2
//
// new undefined behaviour: tosa.conv2d gets sizes 5 and 1, which have to be equal
// input %arg0: tensor<1x2x1x1xf32> = [[[[0.0]], [[-2.0]]]]
// input %arg1: tensor<?x2x1x?xf32> = [[[[0.0]], [[-1.0]]], [[[0.0]], [[0.0]]], [[[0.0]], [[0.0]]], [[[0.0]], [[0.0]]], [[[0.0]], [[0.0]]]]
// input %arg2: tensor<1xf32> = [0.0]
// input %arg3: tensor<1xf32> = [0.0]
// expected result 0 = [[[[0.0, 0.0, 0.0, 0.0, 0.0], [2.0, 0.0, 0.0, 0.0, 0.0]]]]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xf32>, tensor<?x2x1x?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x1x2x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xf32>, %arg1: tensor<?x2x1x?xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>):
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.conv2d"(%arg0, %arg1, %arg2, %arg3, %0) <{acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 2, 1>}> : (tensor<1x2x1x1xf32>, tensor<?x2x1x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x1x2x?xf32>
    "func.return"(%1) : (tensor<?x1x2x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()
