// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-layerwise-constant-fold))'
//
// TITLE: ReduceConstantOptimization: assertion 'type.getElementType().isIntOrIndex()' in DenseElementsAttr::get for tosa.reduce_max (quantized, signedness)
// KIND: assert
// BLAME: tosa-layerwise-constant-fold: ReduceConstantOptimization
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 149, case 330
// CAUSE: assert | ReduceConstantOptimization | needs=quantized,signedness untested=unit-dim ops=tosa.reduce_max | assertion 'type.getElementType().isIntOrIndex()' in DenseElementsAttr::get
// CAUSE: crash | ReduceConstantOptimization | needs=quantized,signedness untested=unit-dim ops=tosa.reduce_max frame=libMLIR.so.22.1+1e3 | SIGSEGV in FloatType::getWidth
// FORMAT: 2
//
// assertion 'type.getElementType().isIntOrIndex()' in DenseElementsAttr::get

"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1x2x1x!quant.uniform<u8:f32, 2.500000e-01:128>>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<255> : tensor<1x2x2xui8>}> : () -> tensor<1x2x2x!quant.uniform<u8:f32, 2.500000e-01:128>>
    %1 = "tosa.reduce_max"(%0) <{axis = 2 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<1x2x2x!quant.uniform<u8:f32, 2.500000e-01:128>>) -> tensor<1x2x1x!quant.uniform<u8:f32, 2.500000e-01:128>>
    "func.return"(%1) : (tensor<1x2x1x!quant.uniform<u8:f32, 2.500000e-01:128>>) -> ()
  }) : () -> ()
}) : () -> ()
