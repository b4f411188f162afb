// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of complex.add: wrong result for complex.sub
// KIND: miscompile
// BLAME: canonicalize: fold of complex.add
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex-folding, seed 3, batch 11, case 25
// OUTPUT: 22.1.8 with assertions=4cce79b7, 22.1.8=4cce79b7
// CAUSE: miscompile | fold of complex.add | needs=nothing ops=complex.add,complex.sub | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: complex<f32> = [-1e-45, -1.0]
// input %arg1: complex<f32> = [inf, -1.0]
// expected result 0 = [nan, -1.0]
// actual   result 0 = [-1e-45, -1.0]
// first difference at [0]: expected nan, actual -1e-45

func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
  %0 = complex.sub %arg0, %arg1 : complex<f32>
  %1 = complex.add %0, %arg1 : complex<f32>
  return %1 : complex<f32>
}
