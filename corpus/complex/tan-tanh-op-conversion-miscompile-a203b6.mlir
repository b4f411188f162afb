// RUN: mlir-opt %s --convert-complex-to-standard | mlir-difftest compare %s -
//
// TITLE: TanTanhOpConversion: new poison for complex.tan (flags)
// KIND: miscompile
// BLAME: convert-complex-to-standard: TanTanhOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/complex, seed 3, batch 2, case 20
// OUTPUT: 22.1.8 with assertions=c33ee920, 22.1.8=c33ee920
// CAUSE: miscompile | TanTanhOpConversion | needs=flags ops=complex.tan | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: complex<f32> = [-2.0, 4.0]
// expected result 0 = [0.00050798064, 1.0004386]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected 0.00050798064, actual poison

func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.tan %arg0 fastmath<ninf> : complex<f32>
  return %0 : complex<f32>
}
