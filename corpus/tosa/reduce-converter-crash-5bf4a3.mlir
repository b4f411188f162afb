// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg,tosa-to-arith{include-apply-rescale use-32-bit}))'
//
// TITLE: ReduceConverter: SIGSEGV for tensor.cast, tosa.reduce_min, tosa.rescale, tosa.slice (dynamic-size)
// KIND: crash
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 301, batch 50, case 200
// CAUSE: crash | ReduceConverter | needs=nothing ops=tosa.reduce_min | SIGSEGV
// CAUSE: crash | ReduceConverter | needs=dynamic-size untested=unit-dim ops=tosa.reduce_min | SIGSEGV
// CAUSE: assert | ReduceConverter | needs=dynamic-size untested=unit-dim ops=tosa.reduce_min frame=inferExpandShapeOutputShape | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | ReduceConverter | needs=dynamic-size untested=unit-dim ops=tosa.reduce_min | SIGSEGV in inferExpandShapeOutputShape
// FORMAT: 2
//
// SIGSEGV

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xi32>) -> (tensor<1x1xi16>, tensor<2x1xi16>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1xi32>):
    %0 = "tosa.const"() <{values = dense<24576> : tensor<1xi16>}> : () -> tensor<1xi16>
    %1 = "tosa.const"() <{values = dense<16> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
    %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = false}> : (tensor<2x1xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x1xi16>
    %5 = "tosa.reduce_min"(%4) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<2x1xi16>) -> tensor<1x?xi16>
    %6 = "tensor.cast"(%5) : (tensor<1x?xi16>) -> tensor<1x1xi16>
    %7 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %8 = "tosa.const_shape"() <{values = dense<[-1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %9 = "tosa.slice"(%4, %7, %8) : (tensor<2x1xi16>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x1xi16>
    "func.return"(%6, %9) : (tensor<1x1xi16>, tensor<2x1xi16>) -> ()
  }) : () -> ()
}) : () -> ()
