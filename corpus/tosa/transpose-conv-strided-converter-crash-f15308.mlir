// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions))'
//
// TITLE: TransposeConvStridedConverter: SIGSEGV in DenseElementsAttr::get for tosa.add, tosa.transpose_conv2d
// KIND: crash
// BLAME: tosa-optional-decompositions: TransposeConvStridedConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 61, batch 265, case 402
// CAUSE: crash | TransposeConvStridedConverter | needs=quantized untested=unit-dim ops=tosa.transpose_conv2d frame=libMLIR.so+e96 | SIGSEGV in DenseElementsAttr::get
// CAUSE: crash | TransposeConvStridedConverter | needs=nothing untested=quantized,unit-dim ops=tosa.transpose_conv2d frame=libMLIR.so+e96 | SIGSEGV in DenseElementsAttr::get
// CAUSE: crash | TransposeConvStridedConverter | needs=nothing untested=quantized,unit-dim ops=tosa.transpose_conv2d frame=libMLIR.so.22.1+724 | SIGSEGV in DenseElementsAttr::get
// FORMAT: 2
//
// SIGSEGV in DenseElementsAttr::get

"builtin.module"() ({
  "func.func"() <{function_type = () -> (tensor<3x3x3xbf16>, tensor<1x3x2x2x!quant.uniform<i8:f32, 5.000000e-01:3>>), sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<[[[3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01]], [[1.200000e+01, 1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01, 1.700000e+01], [1.800000e+01, 1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01, 2.300000e+01], [2.400000e+01, 2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01, 2.900000e+01]]]> : tensor<3x3x3xbf16>}> : () -> tensor<3x3x3xbf16>
    %1 = "tosa.const"() <{values = dense<-2.328130e+00> : tensor<3x3x3xbf16>}> : () -> tensor<3x3x3xbf16>
    %2 = "tosa.add"(%1, %0) : (tensor<3x3x3xbf16>, tensor<3x3x3xbf16>) -> tensor<3x3x3xbf16>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
    %4 = "tosa.const"() <{values = dense<16> : tensor<1xi8>}> : () -> tensor<1x!quant.uniform<i8:f32, 5.000000e-01:3>>
    %5 = "tosa.const"() <{values = dense<[[[[3], [4]], [[5], [6]]], [[[7], [8]], [[9], [10]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
    %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %8 = "tosa.transpose_conv2d"(%3, %5, %4, %6, %7) <{acc_type = i32, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 2, 2>}> : (tensor<1x1x1x1xi8>, tensor<2x2x2x1xi8>, tensor<1x!quant.uniform<i8:f32, 5.000000e-01:3>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x2x!quant.uniform<i8:f32, 5.000000e-01:3>>
    "func.return"(%2, %8) : (tensor<3x3x3xbf16>, tensor<1x3x2x2x!quant.uniform<i8:f32, 5.000000e-01:3>>) -> ()
  }) : () -> ()
}) : () -> ()
