// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: GenericResizeConverter: invalid output for tosa.resize
// KIND: invalid-output
// BLAME: tosa-to-linalg: GenericResizeConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 71, batch 131, case 488
// CAUSE: invalid-output | GenericResizeConverter | needs=nothing untested=unit-dim ops=tosa.resize | 'arith.extsi' op operand type 'T' and result type 'T' are cast incompatible
// CAUSE: invalid-output | GenericResizeConverter | needs=nothing ops=tosa.resize | 'arith.extsi' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.extsi' op operand type 'i32' and result type 'i32' are cast incompatible

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3x2x2xi32>) -> tensor<1x5x1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x3x2x2xi32>):
    %0 = "tosa.const_shape"() <{values = dense<[3, 2, 1, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<[-1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<[1, 0]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<BILINEAR>}> : (tensor<1x3x2x2xi32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x1x2xi32>
    "func.return"(%3) : (tensor<1x5x1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
