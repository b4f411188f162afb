// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.select: assertion 'incorrect fold result type' in checkFoldResultTypes
// KIND: assert
// BLAME: canonicalize: fold of tosa.select
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 11, batch 37, case 899
// CAUSE: assert | fold of tosa.select | needs=nothing untested=boolean ops=tosa.select | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | fold of tosa.select | needs=nothing untested=boolean ops=tosa.select | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

func.func @f(%arg0: tensor<3x3xf32>, %arg1: tensor<3x3xf32>) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<false> : tensor<3x3xi1>}> : () -> tensor<3x3xi1>
  %1 = tosa.select %0, %arg0, %arg1 : (tensor<3x3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
