// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-layerwise-constant-fold))'
//
// TITLE: ClampIsNoOp: SIGSEGV in RankedTensorType::getElementType for tosa.clamp
// KIND: crash
// BLAME: tosa-layerwise-constant-fold: ClampIsNoOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 31, batch 176, case 244
// CAUSE: crash | ClampIsNoOp | needs=nothing ops=tosa.clamp frame=libMLIR.so+c02 | SIGSEGV in RankedTensorType::getElementType
// CAUSE: crash | ClampIsNoOp | needs=nothing ops=tosa.clamp frame=libMLIR.so.22.1+17d | SIGSEGV in RankedTensorType::getElementType
// FORMAT: 2
//
// SIGSEGV in RankedTensorType::getElementType

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xi8>) -> tensor<*xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<*xi8>):
    %0 = "tosa.clamp"(%arg0) <{max_val = 127 : i8, min_val = 6 : i8, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<*xi8>) -> tensor<*xi8>
    "func.return"(%0) : (tensor<*xi8>) -> ()
  }) : () -> ()
}) : () -> ()
