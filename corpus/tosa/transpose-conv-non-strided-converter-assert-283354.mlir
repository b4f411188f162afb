// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions))'
//
// TITLE: TransposeConvNonStridedConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.transpose_conv2d
// KIND: assert
// BLAME: tosa-optional-decompositions: TransposeConvNonStridedConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 11, batch 49, case 618
// CAUSE: assert | TransposeConvNonStridedConverter | needs=nothing untested=unit-dim ops=tosa.transpose_conv2d | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: crash | TransposeConvNonStridedConverter | needs=nothing untested=unit-dim ops=tosa.transpose_conv2d | SIGSEGV
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x2x1xf32>, tensor<1x2x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x2x1xf32>, %arg1: tensor<1x2x1x1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>):
    %0 = "tosa.transpose_conv2d"(%arg0, %arg1, %arg2, %arg3, %arg4) <{acc_type = f32, out_pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>}> : (tensor<1x1x2x1xf32>, tensor<1x2x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
    "func.return"(%0) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
