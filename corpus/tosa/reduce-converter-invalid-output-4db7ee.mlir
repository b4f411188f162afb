// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: invalid output for tosa.reduce_sum (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 72, batch 215, case 389
// CAUSE: invalid-output | ReduceConverter | needs=dynamic-size untested=unit-dim ops=tosa.reduce_sum | 'tensor.expand_shape' op expected dimension N of collapsed type to be static value of N
// FORMAT: 2
//
// 'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 2

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x?xi32>) -> tensor<1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x?xi32>):
    %0 = "tosa.reduce_sum"(%arg0) <{axis = 0 : i32}> : (tensor<?x?xi32>) -> tensor<1x2xi32>
    "func.return"(%0) : (tensor<1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
