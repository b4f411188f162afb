// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions))'
//
// TITLE: TransposeConvStridedConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.transpose_conv2d
// KIND: assert
// BLAME: tosa-optional-decompositions: TransposeConvStridedConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 1, batch 98, case 252
// CAUSE: assert | TransposeConvStridedConverter | needs=nothing untested=unit-dim ops=tosa.transpose_conv2d | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: crash | TransposeConvStridedConverter | needs=nothing untested=unit-dim ops=tosa.transpose_conv2d | SIGSEGV
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x1xi8>, tensor<1xi32>, tensor<1x2x1x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x1x1xi8>, %arg1: tensor<1xi32>, %arg2: tensor<1x2x1x1xi8>, %arg3: tensor<1xi8>, %arg4: tensor<1xi8>):
    %0 = "tosa.transpose_conv2d"(%arg0, %arg2, %arg1, %arg3, %arg4) <{acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}> : (tensor<1x2x1x1xi8>, tensor<1x2x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
    "func.return"(%0) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()
