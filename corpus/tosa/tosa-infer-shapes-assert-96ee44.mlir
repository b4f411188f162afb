// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-infer-shapes))'
//
// TITLE: tosa-infer-shapes: assertion 'hasRank()' in ShapeAdaptor::getDimSize for tensor.cast, tosa.max_pool2d
// KIND: assert
// BLAME: tosa-infer-shapes
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 71, batch 169, case 234
// CAUSE: assert | tosa-infer-shapes | needs=nothing ops=tensor.cast,tosa.max_pool2d frame=ShapeAdaptor::getDimSize | assertion 'hasRank()' in ShapeAdaptor::getDimSize
// CAUSE: crash | tosa-infer-shapes | needs=nothing ops=tensor.cast,tosa.max_pool2d frame=ShapeAdaptor::getDimSize | SIGSEGV in ShapeAdaptor::getDimSize
// FORMAT: 2
//
// assertion 'hasRank()' in ShapeAdaptor::getDimSize

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3x2x2xi8>) -> tensor<1x2x2x2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x3x2x2xi8>):
    %0 = "tensor.cast"(%arg0) : (tensor<1x3x2x2xi8>) -> tensor<*xi8>
    %1 = "tosa.max_pool2d"(%0) <{kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<*xi8>) -> tensor<1x2x2x2xi8>
    "func.return"(%1) : (tensor<1x2x2x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
