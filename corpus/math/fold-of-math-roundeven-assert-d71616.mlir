// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of math.roundeven: assertion 'fs == opOK' in llvm::detail::IEEEFloat::roundToIntegral (small-float)
// KIND: assert
// BLAME: canonicalize: fold of math.roundeven
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: arith/expansion, seed 31, batch 98, case 176
// OUTPUT: 22.1.8=9a539131
// CAUSE: assert | fold of math.roundeven | needs=small-float ops=math.roundeven frame=libLLVM.so+b0f | assertion 'fs == opOK' in llvm::detail::IEEEFloat::roundToIntegral
// CAUSE: miscompile | fold of math.roundeven | needs=small-float ops=math.roundeven | value
// FORMAT: 2
//
// assertion 'fs == opOK' in llvm::detail::IEEEFloat::roundToIntegral

func.func @f() -> f6E2M3FN {
  %cst = arith.constant 1.000000e+00 : f6E2M3FN
  %0 = math.roundeven %cst : f6E2M3FN
  return %0 : f6E2M3FN
}
