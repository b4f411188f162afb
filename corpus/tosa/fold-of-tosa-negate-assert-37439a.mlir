// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.negate: assertion 'incorrect fold result type' in checkFoldResultTypes
// KIND: assert
// BLAME: canonicalize: fold of tosa.negate
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 42, batch 56, case 1045
// CAUSE: assert | fold of tosa.negate | needs=nothing untested=unit-dim ops=tosa.negate | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | fold of tosa.negate | needs=nothing untested=unit-dim ops=tosa.negate | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

func.func @f(%arg0: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %2 = tosa.negate %1, %0, %0 : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}
