// RUN: mlir-opt %s --convert-complex-to-standard | mlir-difftest compare %s -
//
// TITLE: AbsOpConversion: new poison for complex.pow (flags)
// KIND: miscompile
// BLAME: convert-complex-to-standard: AbsOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/complex, seed 3, batch 18, case 239
// OUTPUT: 22.1.8 with assertions=25040097, 22.1.8=25040097
// CAUSE: miscompile | AbsOpConversion | needs=flags ops=complex.pow | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: complex<f32> = [-2.0, 4.0]
// input %arg1: complex<f32> = [2.0, 0.0]
// expected result 0 = [-12.000003, -15.999999]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected -12.000003, actual poison

func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
  %0 = complex.pow %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
  return %0 : complex<f32>
}
