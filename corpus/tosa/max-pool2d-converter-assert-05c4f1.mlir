// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MaxPool2dConverter: unreachable code in LinalgOps.cpp: unsupported non numeric type for tensor.cast, tosa.max_pool2d
// KIND: assert
// BLAME: tosa-to-linalg-named: MaxPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 43, batch 193, case 355
// CAUSE: assert | MaxPool2dConverter | needs=nothing ops=tensor.cast,tosa.max_pool2d | unreachable code in LinalgOps.cpp: unsupported non numeric type
// CAUSE: crash | MaxPool2dConverter | needs=nothing ops=tensor.cast,tosa.max_pool2d | SIGSEGV
// FORMAT: 2
//
// unreachable code in LinalgOps.cpp: unsupported non numeric type

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xf32>):
    %0 = "tensor.cast"(%arg0) : (tensor<1x2x1x1xf32>) -> tensor<*xf32>
    %1 = "tosa.max_pool2d"(%0) <{kernel = array<i64: 1, 1>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<*xf32>) -> tensor<1x2x1x1xf32>
    "func.return"(%1) : (tensor<1x2x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()
