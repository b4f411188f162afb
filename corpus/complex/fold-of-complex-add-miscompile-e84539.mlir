// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of complex.add: wrong result for complex.sub (negative-zero)
// KIND: miscompile
// BLAME: canonicalize: fold of complex.add
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/complex-folding, seed 201, batch 36, case 2
// OUTPUT: 22.1.8 with assertions=88b72c99, 22.1.8=88b72c99
// CAUSE: miscompile | fold of complex.add | needs=negative-zero ops=complex.add,complex.sub | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: complex<bf16> = [-inf, -inf]
// expected result 0 = [nan, nan]
// actual   result 0 = [-inf, -inf]
// first difference at [0]: expected nan, actual -inf

func.func @f(%arg0: complex<bf16>) -> complex<bf16> {
  %0 = complex.sub %arg0, %arg0 : complex<bf16>
  %1 = complex.add %0, %arg0 : complex<bf16>
  return %1 : complex<bf16>
}
