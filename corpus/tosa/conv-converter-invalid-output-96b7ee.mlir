// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: ConvConverter: invalid output for tosa.conv3d
// KIND: invalid-output
// BLAME: tosa-to-linalg-named: ConvConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 31, batch 176, case 184
// CAUSE: invalid-output | ConvConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.conv3d | 'arith.extsi' op operand #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.extsi' op operand #0 must be signless-fixed-width-integer-like, but got 'f32'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x2x2x2xi8>, tensor<1xf32>, tensor<1x2x4x4x2xi8>) -> tensor<1x2x2x2x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x2x2x2xi8>, %arg1: tensor<1xf32>, %arg2: tensor<1x2x4x4x2xi8>):
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.conv3d"(%arg2, %arg0, %arg1, %0, %1) <{acc_type = i32, dilation = array<i64: 1, 2, 2>, pad = array<i64: 1, 0, 1, 0, 0, 1>, stride = array<i64: 2, 2, 2>}> : (tensor<1x2x4x4x2xi8>, tensor<1x1x2x2x2xi8>, tensor<1xf32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2x1xf32>
    "func.return"(%2) : (tensor<1x2x2x2x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()
