// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions))'
//
// TITLE: DepthwiseConv2DIsMul: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.depthwise_conv2d
// KIND: assert
// BLAME: tosa-optional-decompositions: DepthwiseConv2DIsMul
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 21, batch 36, case 661
// CAUSE: assert | DepthwiseConv2DIsMul | needs=nothing untested=unit-dim ops=tosa.depthwise_conv2d | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: crash | DepthwiseConv2DIsMul | needs=nothing untested=unit-dim ops=tosa.depthwise_conv2d | SIGSEGV
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xi32>, tensor<1x1x2x2xi8>, tensor<1x1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi32>, %arg1: tensor<1x1x2x2xi8>, %arg2: tensor<1x1x2x2xi8>, %arg3: tensor<1xi8>, %arg4: tensor<1xi8>):
    %0 = "tosa.depthwise_conv2d"(%arg1, %arg2, %arg0, %arg3, %arg4) <{acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 1, 2>}> : (tensor<1x1x2x2xi8>, tensor<1x1x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
    "func.return"(%0) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()
