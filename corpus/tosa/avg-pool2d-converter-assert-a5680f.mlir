// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: AvgPool2dConverter: assertion 'Dropping more elements than exist' in llvm::ArrayRef::drop_front for tosa.avg_pool2d
// KIND: assert
// BLAME: tosa-to-linalg-named: AvgPool2dConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 2, batch 43, case 4
// CAUSE: assert | AvgPool2dConverter | needs=nothing untested=unit-dim ops=tosa.avg_pool2d | assertion 'Dropping more elements than exist' in llvm::ArrayRef::drop_front
// CAUSE: crash | AvgPool2dConverter | needs=nothing untested=unit-dim ops=tosa.avg_pool2d frame=tosa::checkHasDynamicBatchDims | SIGSEGV in tosa::checkHasDynamicBatchDims
// FORMAT: 2
//
// assertion 'Dropping more elements than exist' in llvm::ArrayRef::drop_front

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<*xf16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1x2xf16>, %arg1: tensor<1xf16>, %arg2: tensor<1xf16>):
    %0 = "tosa.avg_pool2d"(%arg0, %arg1, %arg2) <{acc_type = f16, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x1x1x2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<*xf16>
    "func.return"(%0) : (tensor<*xf16>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//| //
//| // TITLE: ResizeUnaryConverter: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tosa.resize
//| // KIND: assert
//| // BLAME: tosa-to-linalg: ResizeUnaryConverter
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/tosa, seed 2, batch 321, case 895
//| // CAUSE: assert | ResizeUnaryConverter | needs=nothing ops=tosa.resize | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // CAUSE: crash | GenericResizeConverter | needs=nothing ops=tosa.resize frame=tosa::checkHasDynamicBatchDims | SIGSEGV in tosa::checkHasDynamicBatchDims
//| // CAUSE: invalid-output | GenericResizeConverter | needs=nothing ops=tosa.resize | 'tensor.empty' op incorrect number of dynamic sizes, has N, expected N
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<1x2x3x2xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<1x2x3x2xf32>):
//|     %0 = "tosa.const_shape"() <{values = dense<[2, 1, 1, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
//|     %1 = "tosa.const_shape"() <{values = dense<[1, 0]> : tensor<2xindex>}> : () -> !tosa.shape<2>
//|     %2 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
//|     %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x2x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
//|     "func.return"(%3) : (tensor<*xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
