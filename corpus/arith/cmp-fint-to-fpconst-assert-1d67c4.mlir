// RUN: mlir-opt %s --canonicalize
//
// TITLE: CmpFIntToFPConst: unreachable code in ArithOps.cpp: Unexpected predicate! for arith.cmpf, arith.sitofp
// KIND: assert
// BLAME: canonicalize: CmpFIntToFPConst
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: arith/folding, seed 1, batch 278, case 1363
// CAUSE: assert | CmpFIntToFPConst | needs=nothing untested=boolean,mixed-types ops=arith.sitofp | unreachable code in ArithOps.cpp: Unexpected predicate!
// CAUSE: crash | CmpFIntToFPConst | needs=nothing untested=boolean,mixed-types ops=arith.sitofp | SIGSEGV
// FORMAT: 2
//
// unreachable code in ArithOps.cpp: Unexpected predicate!

func.func @f(%arg0: i32) -> i1 {
  %0 = arith.sitofp %arg0 : i32 to f32
  %cst = arith.constant 1.000000e+00 : f32
  %1 = arith.cmpf true, %0, %cst : f32
  return %1 : i1
}
