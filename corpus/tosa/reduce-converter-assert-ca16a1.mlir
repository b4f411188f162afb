// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: assertion 'BitPosition out of range' in llvm::APInt::clearBit for tensor.cast, tosa.abs, tosa.pad, tosa.reduce_max
// KIND: assert
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 62, batch 249, case 239
// CAUSE: assert | ReduceConverter | needs=nothing untested=rare-type ops=tensor.cast,tosa.pad,tosa.reduce_max,tosa.reduce_min,tosa.slice frame=libMLIR.so+a16 | assertion 'BitPosition out of range' in llvm::APInt::clearBit
// CAUSE: invalid-output | ReduceConverter | needs=nothing untested=dynamic-size ops=tosa.reduce_max | 'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank N but found N inputs instead
// CAUSE: invalid-output | PointwiseConverter | needs=nothing untested=rare-type ops=tensor.cast,tosa.pad,tosa.reduce_max,tosa.reduce_min,tosa.slice | 'arith.minsi' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// assertion 'BitPosition out of range' in llvm::APInt::clearBit

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi0>, tensor<5x5xi0>) -> tensor<2x6xi0>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi0>, %arg1: tensor<5x5xi0>):
    %0 = "tosa.reduce_min"(%arg1) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<5x5xi0>) -> tensor<1x5xi0>
    %1 = "tosa.reduce_max"(%0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<1x5xi0>) -> tensor<?x?xi0>
    %2 = "tensor.cast"(%1) : (tensor<?x?xi0>) -> tensor<1x5xi0>
    %3 = "tosa.abs"(%2) : (tensor<1x5xi0>) -> tensor<?x5xi0>
    %4 = "tensor.cast"(%3) : (tensor<?x5xi0>) -> tensor<1x5xi0>
    %5 = "tosa.const_shape"() <{values = dense<[0, 2, 0, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %6 = "tosa.pad"(%4, %5, %arg0) : (tensor<1x5xi0>, !tosa.shape<4>, tensor<1xi0>) -> tensor<3x6xi0>
    %7 = "tosa.const_shape"() <{values = dense<[1, 0]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %8 = "tosa.const_shape"() <{values = dense<[2, 6]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %9 = "tosa.slice"(%6, %7, %8) : (tensor<3x6xi0>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x6xi0>
    "func.return"(%9) : (tensor<2x6xi0>) -> ()
  }) : () -> ()
}) : () -> ()
