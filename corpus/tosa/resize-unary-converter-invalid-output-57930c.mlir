// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ResizeUnaryConverter: invalid output for tosa.resize (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ResizeUnaryConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 7, batch 126, case 993
// CAUSE: invalid-output | ResizeUnaryConverter | needs=dynamic-size untested=unit-dim ops=tosa.resize | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 2

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1xi8>) -> tensor<?x2x?x1xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1xi8>):
    %0 = "tosa.const_shape"() <{values = dense<[4, 2, 1, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<[-1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<1> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x1x1x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2x?x1xi8>
    "func.return"(%3) : (tensor<?x2x?x1xi8>) -> ()
  }) : () -> ()
}) : () -> ()
