// RUN: mlir-opt %s --convert-complex-to-standard | mlir-difftest compare %s -
//
// TITLE: ExpOpConversion: new poison for complex.exp (flags)
// KIND: miscompile
// BLAME: convert-complex-to-standard: ExpOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/complex, seed 3, batch 18, case 174
// OUTPUT: 22.1.8 with assertions=ece9ba99, 22.1.8=ece9ba99
// CAUSE: miscompile | ExpOpConversion | needs=flags ops=complex.exp | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: complex<f64> = [-4.0, -1.0]
// expected result 0 = [0.00989598192503125, -0.015412078693088957]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected 0.00989598192503125, actual poison

func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.exp %arg0 fastmath<nnan,ninf> : complex<f64>
  return %0 : complex<f64>
}
