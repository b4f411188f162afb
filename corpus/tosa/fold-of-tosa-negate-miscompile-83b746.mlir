// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of tosa.negate: wrong result (extreme-value, negative-value)
// KIND: miscompile
// BLAME: canonicalize: fold of tosa.negate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 45, case 741
// OUTPUT: 22.1.8 with assertions=040738df, 22.1.8=040738df
// CAUSE: miscompile | fold of tosa.negate | needs=extreme-value,negative-value untested=unit-dim ops=tosa.negate | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1xi8> = [-128]
// expected result 0 = [-127]
// actual   result 0 = [-128]
// first difference at [0]: expected -127, actual -128
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  %2 = tosa.negate %1, %0, %0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %2 : tensor<1xi8>
}
