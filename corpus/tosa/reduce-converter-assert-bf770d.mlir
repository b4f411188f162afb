// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReduceConverter: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tosa.reduce_max (dynamic-size)
// KIND: assert
// BLAME: tosa-to-linalg: ReduceConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 1, batch 136, case 805
// CAUSE: assert | ReduceConverter | needs=dynamic-size untested=unit-dim ops=tosa.reduce_max frame=inferExpandShapeOutputShape | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | ReduceConverter | needs=dynamic-size untested=unit-dim ops=tosa.reduce_max | SIGSEGV
// CAUSE: crash | fold of tosa.reduce_max | needs=nothing ops=tosa.reduce_max | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xi32>) -> tensor<1x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x1xi32>):
    %0 = "tosa.reduce_max"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<2x1xi32>) -> tensor<1x?xi32>
    "func.return"(%0) : (tensor<1x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
