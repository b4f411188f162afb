// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: TruncFSIToFPToSIToFP: wrong result for arith.sitofp, arith.truncf (extreme-value)
// KIND: miscompile
// BLAME: canonicalize: TruncFSIToFPToSIToFP
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: arith/folding, seed 1, batch 79, case 165
// OUTPUT: 22.1.8 with assertions=7b12c983, 22.1.8=7b12c983
// CAUSE: miscompile | TruncFSIToFPToSIToFP | needs=extreme-value untested=mixed-types ops=arith.sitofp,arith.truncf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 1077936129
// expected result 0 = 1074000000.0
// actual   result 0 = 1080000000.0
// native execution: does not show the wrong value

func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.sitofp %arg0 : i32 to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
}
