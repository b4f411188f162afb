// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-tensor))'
//
// TITLE: SliceConverter: invalid output for tosa.slice (signedness, unit-dim)
// KIND: invalid-output
// BLAME: tosa-to-tensor: SliceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 25, case 101
// CAUSE: invalid-output | SliceConverter | needs=signedness,unit-dim ops=tosa.slice | expected element type to be 'T'
// FORMAT: 2
//
// expected element type to be 'i8'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xui8>) -> tensor<1xui8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xui8>):
    %0 = "tosa.const_shape"() <{values = dense<0> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %1 = "tosa.const_shape"() <{values = dense<1> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %2 = "tosa.slice"(%arg0, %0, %1) : (tensor<2xui8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xui8>
    "func.return"(%2) : (tensor<1xui8>) -> ()
  }) : () -> ()
}) : () -> ()
