// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: invalid output for tosa.reduce_min
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tosa, seed 301, batch 50, case 360
// CAUSE: invalid-output | ReduceConverter | needs=nothing untested=dynamic-size ops=tosa.reduce_min | 'tensor.expand_shape' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.expand_shape' op incorrect number of dynamic sizes, has 0, expected 1

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>):
    %0 = "tosa.reduce_min"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<2xi32>) -> tensor<?xi32>
    "func.return"(%0) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
