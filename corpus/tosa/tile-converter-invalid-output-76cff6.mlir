// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: TileConverter: invalid output for tosa.tile
// KIND: invalid-output
// BLAME: tosa-to-linalg: TileConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 12, batch 1, case 270
// CAUSE: invalid-output | TileConverter | needs=nothing untested=dynamic-size ops=tosa.tile | 'tosa.reshape' op expected at most one target dimension to be N
// FORMAT: 2
//
// 'tosa.reshape' op expected at most one target dimension to be -1

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2x1xf32>) -> tensor<1x?x?x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x2x1xf32>):
    %0 = "tosa.const_shape"() <{values = dense<[1, 2, 1, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.tile"(%arg0, %0) : (tensor<1x2x2x1xf32>, !tosa.shape<4>) -> tensor<1x?x?x2xf32>
    "func.return"(%1) : (tensor<1x?x?x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
