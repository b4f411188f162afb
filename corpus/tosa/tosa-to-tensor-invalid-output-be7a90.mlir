// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-tensor))'
//
// TITLE: SliceConverter: invalid output for tosa.slice
// KIND: invalid-output
// BLAME: tosa-to-tensor: SliceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 114, case 1107
// CAUSE: invalid-output | SliceConverter | needs=nothing ops=tosa.slice | expected type to be 'T' or a rank-reduced version. (size mismatch)
// FORMAT: 2
//
// expected type to be 'tensor<243xi32>' or a rank-reduced version. (size mismatch)

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<513xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<513xi32>):
    %0 = "tosa.const_shape"() <{values = dense<93> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %1 = "tosa.const_shape"() <{values = dense<243> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %2 = "tosa.slice"(%arg0, %0, %1) : (tensor<513xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi32>
    "func.return"(%2) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
