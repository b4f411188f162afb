// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of complex.sub: wrong result for complex.add
// KIND: miscompile
// BLAME: canonicalize: fold of complex.sub
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex-folding, seed 3, batch 11, case 16
// OUTPUT: 22.1.8 with assertions=f0f621e1, 22.1.8=f0f621e1
// CAUSE: miscompile | fold of complex.sub | needs=nothing ops=complex.add,complex.sub | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: complex<f32> = [-inf, -inf]
// input %arg1: complex<f32> = [-inf, -inf]
// expected result 0 = [nan, nan]
// actual   result 0 = [-inf, -inf]
// first difference at [0]: expected nan, actual -inf

func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
  %0 = complex.add %arg1, %arg0 : complex<f32>
  %1 = complex.sub %0, %arg0 : complex<f32>
  return %1 : complex<f32>
}

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: fold of complex.sub: wrong result
//| // KIND: miscompile
//| // BLAME: canonicalize: fold of complex.sub
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/complex-folding, seed 301, batch 65, case 547
//| // OUTPUT: 22.1.8 with assertions=37219597, 22.1.8=37219597
//| // CAUSE: miscompile | fold of complex.sub | needs=nothing ops=complex.sub | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = [0.0, 0.0]
//| // actual   result 0 = [-0.0, 0.0]
//| // first difference at [0]: expected 0.0, actual -0.0
//|
//| func.func @f() -> complex<f64> {
//|   %cst = complex.constant [-0.000000e+00, 0.000000e+00] : complex<f64>
//|   %0 = complex.sub %cst, %cst : complex<f64>
//|   return %0 : complex<f64>
//| }

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//| //
//| // TITLE: fold of complex.sub: wrong result (negative-zero)
//| // KIND: miscompile
//| // BLAME: canonicalize: fold of complex.sub
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: lowering/complex, seed 61, batch 152, case 865
//| // OUTPUT: 22.1.8 with assertions=2b9376fa, 22.1.8=2b9376fa
//| // CAUSE: miscompile | fold of complex.sub | needs=negative-zero ops=complex.sub | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: complex<f32> = [nan, -0.0]
//| // expected result 0 = [nan, 0.0]
//| // actual   result 0 = [nan, -0.0]
//| // first difference at [1]: expected 0.0, actual -0.0
//|
//| func.func @f(%arg0: complex<f32>) -> complex<f32> {
//|   %cst = complex.constant [0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
//|   %0 = complex.sub %arg0, %cst : complex<f32>
//|   return %0 : complex<f32>
//| }
