// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of complex.log: wrong result for complex.exp
// KIND: miscompile
// BLAME: canonicalize: fold of complex.log
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex-folding, seed 3, batch 11, case 10
// OUTPUT: 22.1.8 with assertions=2b9376fa, 22.1.8=2b9376fa
// CAUSE: miscompile | fold of complex.log | needs=nothing ops=complex.exp,complex.log | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: complex<f32> = [-2.0, 4.0]
// expected result 0 = [-2.0, -2.2831852]
// actual   result 0 = [-2.0, 4.0]
// first difference at [1]: expected -2.2831852, actual 4.0

func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.exp %arg0 : complex<f32>
  %1 = complex.log %0 : complex<f32>
  return %1 : complex<f32>
}
