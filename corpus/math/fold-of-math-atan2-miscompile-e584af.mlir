// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of math.atan2: wrong result
// KIND: miscompile
// BLAME: canonicalize: fold of math.atan2
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 34, case 782
// OUTPUT: 22.1.8 with assertions=ac06086e, 22.1.8=ac06086e
// CAUSE: miscompile | fold of math.atan2 | needs=nothing ops=math.atan2 | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = 0.0
// actual   result 0 = nan
// native execution: confirms the wrong value

func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = math.atan2 %cst, %cst : f32
  return %0 : f32
}
