// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ResizeUnaryConverter: invalid output for tosa.resize (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ResizeUnaryConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 62, batch 82, case 148
// CAUSE: invalid-output | ResizeUnaryConverter | needs=encoding untested=unit-dim ops=tosa.resize | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// CAUSE: invalid-output | ResizeUnaryConverter | needs=encoding ops=tosa.resize | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #1 ('tensor<1x2x2x2xi8>') to match type of corresponding result ('tensor<1x2x2x2xi8, "layout">')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x2xi8>) -> tensor<1x2x2x2xi8, "layout">, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x2xi8>):
    %0 = "tosa.const_shape"() <{values = dense<[4, 2, 2, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<[1, 0]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x1x1x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x2xi8, "layout">
    "func.return"(%3) : (tensor<1x2x2x2xi8, "layout">) -> ()
  }) : () -> ()
}) : () -> ()
