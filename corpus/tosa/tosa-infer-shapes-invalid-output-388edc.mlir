// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-infer-shapes))'
//
// TITLE: tosa-infer-shapes: invalid output for tosa.transpose_conv2d
// KIND: invalid-output
// BLAME: tosa-infer-shapes
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#177739
// ORIGIN: linalg/tosa, seed 1, batch 166, case 980
// CAUSE: invalid-output | tosa-infer-shapes | needs=nothing untested=unit-dim ops=tosa.transpose_conv2d | 'tosa.transpose_convNd' op bias channels expected to be equal to output channels N or N, got N
// FORMAT: 2
//
// 'tosa.transpose_conv2d' op bias channels expected to be equal to output channels (1) or 1, got 2

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xf32>, tensor<?x1x1x?xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xf32>, %arg1: tensor<?x1x1x?xf32>, %arg2: tensor<2xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
    %0 = "tosa.transpose_conv2d"(%arg0, %arg1, %arg2, %arg3, %arg4) <{acc_type = f32, out_pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 1, 1>}> : (tensor<1x2x1x1xf32>, tensor<?x1x1x?xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    "func.return"(%0) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
