// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: TileConverter: new undefined behaviour for tosa.tile
// KIND: miscompile
// BLAME: tosa-to-linalg: TileConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 204, case 957
// OUTPUT: 22.1.8 with assertions=23729a23, 22.1.8=23729a23
// CAUSE: miscompile | TileConverter | needs=nothing untested=boolean ops=tosa.tile | undefined
// FORMAT: 2
//
// new undefined behaviour: tosa.reshape gets sizes 6 and 1, which have to be equal
// input %arg0: tensor<3xi1> = [1, 0, 0]
// expected result 0 = [1, 0, 0, 1, 0, 0]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3xi1>) -> tensor<*xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3xi1>):
    %0 = "tosa.const_shape"() <{values = dense<2> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %1 = "tosa.tile"(%arg0, %0) : (tensor<3xi1>, !tosa.shape<1>) -> tensor<*xi1>
    "func.return"(%1) : (tensor<*xi1>) -> ()
  }) : () -> ()
}) : () -> ()
