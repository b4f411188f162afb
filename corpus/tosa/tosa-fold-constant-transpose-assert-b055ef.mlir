// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-layerwise-constant-fold))'
//
// TITLE: TosaFoldConstantTranspose: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for tosa.transpose
// KIND: assert
// BLAME: tosa-layerwise-constant-fold: TosaFoldConstantTranspose
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 8, case 456
// CAUSE: assert | TosaFoldConstantTranspose | needs=nothing ops=tosa.transpose | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// CAUSE: crash | TosaFoldConstantTranspose | needs=nothing ops=tosa.transpose | SIGSEGV
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<*xf32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<[[[3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01]], [[3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01], [3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01]], [[1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01]]]> : tensor<4x4x4xf32>}> : () -> tensor<4x4x4xf32>
    %1 = "tosa.transpose"(%0) <{perms = array<i32: 2, 0, 1>}> : (tensor<4x4x4xf32>) -> tensor<*xf32>
    "func.return"(%1) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
