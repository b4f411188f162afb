// RUN: mlir-opt %s --convert-complex-to-standard | mlir-difftest compare %s -
//
// TITLE: MulOpConversion: new poison for complex.atan2 (flags)
// KIND: miscompile
// BLAME: convert-complex-to-standard: MulOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/complex, seed 3, batch 33, case 473
// OUTPUT: 22.1.8 with assertions=f710b0bb, 22.1.8=f710b0bb
// CAUSE: miscompile | MulOpConversion | needs=flags ops=complex.atan2 | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: complex<f32> = [-2.0, 4.0]
// input %arg1: complex<f32> = [2.0, 0.0]
// expected result 0 = [-1.3389724, 0.40235946]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected -1.3389724, actual poison

func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
  %0 = complex.atan2 %arg0, %arg1 fastmath<ninf> : complex<f32>
  return %0 : complex<f32>
}
