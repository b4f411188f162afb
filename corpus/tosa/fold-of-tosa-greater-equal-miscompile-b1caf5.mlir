// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of tosa.greater_equal: wrong result (negative-value, signedness)
// KIND: miscompile
// BLAME: canonicalize: fold of tosa.greater_equal
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 149, case 297
// OUTPUT: 22.1.8 with assertions=eb4a14be, 22.1.8=eb4a14be
// CAUSE: miscompile | fold of tosa.greater_equal | needs=negative-value,signedness untested=boolean ops=tosa.greater_equal | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
// actual   result 0 = [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]
// first difference at [0, 0]: expected 0, actual 1
// native execution: confirms the wrong value

func.func @f() -> tensor<3x4xi1> {
  %0 = "tosa.const"() <{values = dense<65535> : tensor<3x4xui16>}> : () -> tensor<3x4xui16>
  %1 = "tosa.const"() <{values = dense<3> : tensor<3x4xui16>}> : () -> tensor<3x4xui16>
  %2 = tosa.greater_equal %1, %0 : (tensor<3x4xui16>, tensor<3x4xui16>) -> tensor<3x4xi1>
  return %2 : tensor<3x4xi1>
}
