// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MaxPool2dConverter: invalid output for tosa.max_pool2d (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: MaxPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 72, batch 73, case 83
// CAUSE: invalid-output | MaxPool2dConverter | needs=encoding ops=tosa.max_pool2d | 'linalg.pooling_nhwc_max' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.pooling_nhwc_max' op expected type of operand #2 ('tensor<1x1x1x1xi8>') to match type of corresponding result ('tensor<1x1x1x1xi8, "layout">')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8, "layout">, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x1xi8>):
    %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 1, 1>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8, "layout">
    "func.return"(%0) : (tensor<1x1x1x1xi8, "layout">) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//| //
//| // TITLE: MaxPool2dConverter: invalid output for tosa.max_pool2d (encoding)
//| // KIND: invalid-output
//| // BLAME: tosa-to-linalg-named: MaxPool2dConverter
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: seeds/tosa-to-linalg-named, seed 73, batch 69, case 61
//| // CAUSE: invalid-output | MaxPool2dConverter | needs=encoding untested=unit-dim ops=tosa.max_pool2d | 'linalg.pooling_nhwc_max' op expected type of operand #N ('T') to match type of corresponding result ('T')
//| // FORMAT: 2
//| //
//| // 'linalg.pooling_nhwc_max' op expected type of operand #2 ('tensor<1x2x1x1xf32>') to match type of corresponding result ('tensor<1x2x1x1xf32, "layout">')
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32, "layout">, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<1x2x1x1xf32>):
//|     %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 2>}> : (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32, "layout">
//|     "func.return"(%0) : (tensor<1x2x1x1xf32, "layout">) -> ()
//|   }) : () -> ()
//| }) : () -> ()
