// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: AvgPool2dConverter: invalid output for tosa.avg_pool2d (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: AvgPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 51, batch 51, case 485
// CAUSE: invalid-output | AvgPool2dConverter | needs=encoding untested=unit-dim ops=tosa.avg_pool2d | 'linalg.pooling_nhwc_sum' op expected type of operand #N ('T') to match type of corresponding result ('tensor<NxfN, #sparse_tensor.encoding<{ map = (dN, dN, dN,
// FORMAT: 2
//
// 'linalg.pooling_nhwc_sum' op expected type of operand #2 ('tensor<1x1x2x2xf32>') to match type of corresponding result ('tensor<1x1x2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : compressed, d3 : compressed) }>>')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x3x2xf32>) -> tensor<1x1x2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : compressed, d3 : compressed) }>>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x3x2xf32>):
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.avg_pool2d"(%arg0, %0, %0) <{acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>}> : (tensor<1x1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : compressed, d3 : compressed) }>>
    "func.return"(%1) : (tensor<1x1x2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : compressed, d3 : compressed) }>>) -> ()
  }) : () -> ()
}) : () -> ()
