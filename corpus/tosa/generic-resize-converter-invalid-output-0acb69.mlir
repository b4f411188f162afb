// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: GenericResizeConverter: invalid output for tosa.resize (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg: GenericResizeConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 43, batch 193, case 442
// CAUSE: invalid-output | GenericResizeConverter | needs=signedness untested=unit-dim ops=tosa.resize | 'arith.constant' op integer return type must be signless
// CAUSE: invalid-output | GenericResizeConverter | needs=signedness ops=tosa.resize | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x2xui64>) -> tensor<1x2x1x2xui64>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x2xui64>):
    %0 = "tosa.const_shape"() <{values = dense<[2, 1, 4, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<[1, 0]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x2x1x2xui64>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x1x2xui64>
    "func.return"(%3) : (tensor<1x2x1x2xui64>) -> ()
  }) : () -> ()
}) : () -> ()
