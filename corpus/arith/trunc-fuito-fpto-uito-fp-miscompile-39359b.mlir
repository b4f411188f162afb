// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: TruncFUIToFPToUIToFP: wrong result for arith.truncf, arith.uitofp (extreme-value)
// KIND: miscompile
// BLAME: canonicalize: TruncFUIToFPToUIToFP
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: arith/folding, seed 1, batch 190, case 133
// OUTPUT: 22.1.8 with assertions=ea95dac9, 22.1.8=ea95dac9
// CAUSE: miscompile | TruncFUIToFPToUIToFP | needs=extreme-value untested=mixed-types ops=arith.truncf,arith.uitofp | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i64 = 4611686293305294849
// expected result 0 = 4.611686e+18
// actual   result 0 = 4.6116866e+18
// native execution: confirms the wrong value

func.func @f(%arg0: i64) -> f32 {
  %0 = arith.uitofp %arg0 : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}
