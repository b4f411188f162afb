// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: GenericResizeConverter: invalid output for tosa.resize (mixed-types)
// KIND: invalid-output
// BLAME: tosa-to-linalg: GenericResizeConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 51, batch 67, case 440
// CAUSE: invalid-output | GenericResizeConverter | needs=mixed-types untested=unit-dim ops=tosa.resize | 'arith.mulf' op operand #N must be floating-point-like, but got 'T'
// CAUSE: invalid-output | GenericResizeConverter | needs=mixed-types ops=tosa.resize | 'arith.mulf' op operand #N must be floating-point-like, but got 'T'
// FORMAT: 2
//
// 'arith.mulf' op operand #0 must be floating-point-like, but got 'i8'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3x1x2xi8>) -> tensor<1x4x1x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x3x1x2xi8>):
    %0 = "tosa.const_shape"() <{values = dense<[1, 1, 1, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<[-1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<[0, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<BILINEAR>}> : (tensor<1x3x1x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x1x2xf32>
    "func.return"(%3) : (tensor<1x4x1x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
