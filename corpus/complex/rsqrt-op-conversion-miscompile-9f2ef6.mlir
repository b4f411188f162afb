// RUN: mlir-opt %s --convert-complex-to-standard | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: RsqrtOpConversion: new poison for complex.rsqrt (flags)
// KIND: miscompile
// BLAME: convert-complex-to-standard: RsqrtOpConversion
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex, seed 301, batch 56, case 166
// OUTPUT: 22.1.8 with assertions=0ebdb678, 22.1.8=0ebdb678
// CAUSE: miscompile | RsqrtOpConversion | needs=flags ops=complex.rsqrt | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: complex<f64> = [-4.0, -1.0]
// expected result 0 = [0.06017269891435046, 0.488789189059758]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected 0.06017269891435046, actual poison

func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.rsqrt %arg0 fastmath<ninf> : complex<f64>
  return %0 : complex<f64>
}
