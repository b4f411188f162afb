// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MaxPool2dConverter: invalid output for tosa.max_pool2d
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: MaxPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 81, batch 259, case 443
// CAUSE: invalid-output | MaxPool2dConverter | needs=nothing untested=unit-dim ops=tosa.max_pool2d | 'linalg.pooling_nhwc_max' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.pooling_nhwc_max' op inferred input/output operand #2 has shape's dimension #3 to be 1, but found 2

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1xi8>) -> tensor<1x1x2x2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1xi8>):
    %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 1, 0, 1, 1>, stride = array<i64: 2, 1>}> : (tensor<1x1x1x1xi8>) -> tensor<1x1x2x2xi8>
    "func.return"(%0) : (tensor<1x1x2x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
