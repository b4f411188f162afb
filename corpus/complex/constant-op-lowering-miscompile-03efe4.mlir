// RUN: mlir-opt %s --convert-complex-to-llvm | mlir-difftest compare %s -
//
// TITLE: ConstantOpLowering: wrong result for complex.mul (negative-zero)
// KIND: miscompile
// BLAME: convert-complex-to-llvm: ConstantOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex, seed 3, batch 18, case 346
// OUTPUT: 22.1.8 with assertions=c95ca458, 22.1.8=c95ca458
// CAUSE: miscompile | ConstantOpLowering | needs=negative-zero ops=complex.mul | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: complex<f32> = [inf, -2.0]
// expected result 0 = [inf, nan]
// actual   result 0 = [inf, -2.0]
// first difference at [1]: expected nan, actual -2.0

func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %cst = complex.constant [1.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
  %0 = complex.mul %arg0, %cst : complex<f32>
  return %0 : complex<f32>
}
