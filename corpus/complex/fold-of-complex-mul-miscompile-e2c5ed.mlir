// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of complex.mul: wrong result (negative-zero)
// KIND: miscompile
// BLAME: canonicalize: fold of complex.mul
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/complex, seed 3, batch 18, case 176
// OUTPUT: 22.1.8 with assertions=5344981c, 22.1.8=5344981c
// CAUSE: miscompile | fold of complex.mul | needs=negative-zero ops=complex.mul | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: complex<f64> = [inf, 4503599627370495.5]
// expected result 0 = [inf, nan]
// actual   result 0 = [inf, 4503599627370495.5]
// first difference at [1]: expected nan, actual 4503599627370495.5

func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %cst = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
  %0 = complex.mul %arg0, %cst : complex<f64>
  return %0 : complex<f64>
}
