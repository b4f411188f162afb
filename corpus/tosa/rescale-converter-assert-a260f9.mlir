// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: RescaleConverter: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tosa.rescale
// KIND: assert
// BLAME: tosa-to-linalg: RescaleConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 42, batch 125, case 426
// CAUSE: assert | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale frame=libMLIR.so.22.1+270 | SIGSEGV in RankedTensorType::get
// CAUSE: crash | RescaleConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.rescale | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<*xi8>, tensor<2xi16>, tensor<2xi8>, tensor<1xi32>) -> tensor<2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<*xi8>, %arg2: tensor<2xi16>, %arg3: tensor<2xi8>, %arg4: tensor<1xi32>):
    %0 = "tosa.rescale"(%arg0, %arg2, %arg3, %arg4, %arg1) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = false}> : (tensor<2xi32>, tensor<2xi16>, tensor<2xi8>, tensor<1xi32>, tensor<*xi8>) -> tensor<2xi8>
    "func.return"(%0) : (tensor<2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
