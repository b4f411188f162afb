// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MaxPool2dConverter: assertion 'cannot query rank of unranked shaped type' in detail::ShapedTypeTrait::getRank for tosa.max_pool2d
// KIND: assert
// BLAME: tosa-to-linalg-named: MaxPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 188, case 121
// CAUSE: assert | MaxPool2dConverter | needs=nothing ops=tosa.max_pool2d frame=ConversionPattern::matchAndRewrite | assertion 'cannot query rank of unranked shaped type' in detail::ShapedTypeTrait::getRank
// CAUSE: invalid-output | MaxPool2dConverter | needs=nothing ops=tosa.max_pool2d | 'linalg.pooling_nhwc_max' op result #N must be variadic of ranked tensor of any type values, but got 'T'
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in detail::ShapedTypeTrait::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x3x2xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x3x2xf32>):
    %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 1, 2>}> : (tensor<1x2x3x2xf32>) -> tensor<*xf32>
    "func.return"(%0) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
