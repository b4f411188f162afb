// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: GenericResizeConverter: invalid output for tosa.resize (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg: GenericResizeConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 51, batch 63, case 368
// CAUSE: invalid-output | GenericResizeConverter | needs=encoding untested=unit-dim ops=tosa.resize | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('tensor<NxfN, #sparse_tensor.encoding<{ map = (dN, dN, dN, dN) -> (
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #0 ('tensor<1x1x3x2xf32>') to match type of corresponding result ('tensor<1x1x3x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : dense, d3 : compressed) }>>')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x2x2xf32>) -> tensor<1x1x3x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : dense, d3 : compressed) }>>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x2x2xf32>):
    %0 = "tosa.const_shape"() <{values = dense<[3, 2, 1, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<[0, -1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x1x2x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : dense, d3 : compressed) }>>
    "func.return"(%3) : (tensor<1x1x3x2xf32, #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : dense, d2 : dense, d3 : compressed) }>>) -> ()
  }) : () -> ()
}) : () -> ()
