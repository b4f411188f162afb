// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-tensor))'
//
// TITLE: PadConverter: assertion 'llvm::isa<RankedTensorType>(resultType)' in tensor::PadOp::build for tosa.pad
// KIND: assert
// BLAME: tosa-to-tensor: PadConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 134, case 124
// CAUSE: assert | PadConverter | needs=nothing untested=unit-dim ops=tosa.pad frame=tensor::PadOp::create | assertion 'llvm::isa<RankedTensorType>(resultType)' in tensor::PadOp::build
// CAUSE: invalid-output | PadConverter | needs=nothing untested=unit-dim ops=tosa.pad | 'tensor.pad' op result #N must be ranked tensor of any type values, but got 'T'
// CAUSE: invalid-output | PadConverter | needs=nothing untested=unit-dim ops=tosa.pad | 'tensor.pad' op result #N must be ranked tensor of any non-token type values, but got 'T'
// FORMAT: 2
//
// assertion 'llvm::isa<RankedTensorType>(resultType)' in tensor::PadOp::build

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<1xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<1xf32>):
    %0 = "tosa.const_shape"() <{values = dense<[0, 0, 0, 0, 0, 2]> : tensor<6xindex>}> : () -> !tosa.shape<6>
    %1 = "tosa.pad"(%arg0, %0, %arg1) : (tensor<2xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<*xf32>
    "func.return"(%1) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
