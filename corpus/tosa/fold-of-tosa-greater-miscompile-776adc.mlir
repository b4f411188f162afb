// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of tosa.greater: wrong result (negative-value, signedness)
// KIND: miscompile
// BLAME: canonicalize: fold of tosa.greater
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 71, batch 258, case 143
// OUTPUT: 22.1.8 with assertions=aab8cc33, 22.1.8=aab8cc33
// CAUSE: miscompile | fold of tosa.greater | needs=negative-value,signedness untested=boolean ops=tosa.greater | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = 0
// actual   result 0 = 1
// native execution: confirms the wrong value

func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<ui8>}> : () -> tensor<ui8>
  %1 = "tosa.const"() <{values = dense<255> : tensor<ui8>}> : () -> tensor<ui8>
  %2 = tosa.greater %0, %1 : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
  return %2 : tensor<i1>
}
