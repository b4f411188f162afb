// RUN: mlir-opt %s --convert-complex-to-standard | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: SqrtOpConversion: new poison for complex.sqrt (flags)
// KIND: miscompile
// BLAME: convert-complex-to-standard: SqrtOpConversion
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex, seed 301, batch 43, case 283
// OUTPUT: 22.1.8 with assertions=6494565e, 22.1.8=6494565e
// CAUSE: miscompile | SqrtOpConversion | needs=flags ops=complex.sqrt | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: complex<f64> = [-4.0, -1.0]
// expected result 0 = [0.24809839340235612, -2.015329455153383]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected 0.24809839340235612, actual poison

func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.sqrt %arg0 fastmath<ninf> : complex<f64>
  return %0 : complex<f64>
}
