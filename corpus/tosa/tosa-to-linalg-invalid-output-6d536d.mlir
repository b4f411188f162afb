// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: invalid output for tosa.reduce_product
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 98, case 315
// CAUSE: invalid-output | ReduceConverter | needs=nothing untested=dynamic-size ops=tosa.reduce_product | 'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank N but found N inputs instead
// FORMAT: 2
//
// 'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (2) but found 0 inputs instead

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi32>) -> tensor<?x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>):
    %0 = "tosa.reduce_product"(%arg0) <{axis = 1 : i32}> : (tensor<2x2xi32>) -> tensor<?x?xi32>
    "func.return"(%0) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
