// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of tosa.cast: wrong result (boolean)
// KIND: miscompile
// BLAME: canonicalize: fold of tosa.cast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 2, case 125
// OUTPUT: 22.1.8 with assertions=ab511390, 22.1.8=ab511390
// CAUSE: miscompile | fold of tosa.cast | needs=boolean ops=tosa.cast:float-to-int | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = [1]
// actual   result 0 = [0]
// first difference at [0]: expected 1, actual 0
// native execution: confirms the wrong value

func.func @f() -> tensor<1xi1> {
  %0 = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.cast %0 : (tensor<1xf32>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}
