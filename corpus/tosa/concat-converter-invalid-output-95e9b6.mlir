// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-tensor))'
//
// TITLE: ConcatConverter: invalid output for tosa.concat (signedness)
// KIND: invalid-output
// BLAME: tosa-to-tensor: ConcatConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 51, batch 9, case 161
// CAUSE: invalid-output | ConcatConverter | needs=signedness ops=tosa.concat | expected element type to be 'T'
// FORMAT: 2
//
// expected element type to be 'ui64'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3x3xui64>, tensor<3x3xui64>) -> tensor<6x3xui64>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3x3xui64>, %arg1: tensor<3x3xui64>):
    %0 = "tosa.concat"(%arg1, %arg0) <{axis = 0 : i32}> : (tensor<3x3xui64>, tensor<3x3xui64>) -> tensor<6x3xui64>
    "func.return"(%0) : (tensor<6x3xui64>) -> ()
  }) : () -> ()
}) : () -> ()
