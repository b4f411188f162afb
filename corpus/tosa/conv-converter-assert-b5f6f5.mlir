// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: ConvConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.conv2d
// KIND: assert
// BLAME: tosa-to-linalg-named: ConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 201, batch 201, case 770
// CAUSE: assert | ConvConverter | needs=nothing untested=unit-dim ops=tosa.conv2d frame=ConversionPattern::matchAndRewrite | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: crash | ConvConverter | needs=nothing untested=unit-dim ops=tosa.conv2d frame=ConversionPattern::dispatchTo1To1 | SIGSEGV in ConversionPattern::dispatchTo1To1
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x4x1x1xi8>, tensor<2xi32>, tensor<2x2x1x1xi8>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x4x1x1xi8>, %arg1: tensor<2xi32>, %arg2: tensor<2x2x1x1xi8>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.conv2d"(%arg0, %arg2, %arg1, %0, %0) <{acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<1x4x1x1xi8>, tensor<2x2x1x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
    "func.return"(%1) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()
