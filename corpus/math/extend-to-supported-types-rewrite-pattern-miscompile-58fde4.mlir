// RUN: mlir-opt %s --math-extend-to-supported-types | mlir-difftest compare %s -
//
// TITLE: ExtendToSupportedTypesRewritePattern: wrong result for math.isnormal (extreme-value)
// KIND: miscompile
// BLAME: math-extend-to-supported-types: ExtendToSupportedTypesRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/float-rewrites, seed 13, batch 13, case 382
// OUTPUT: 22.1.8 with assertions=0dc6750a, 22.1.8=0dc6750a
// CAUSE: miscompile | ExtendToSupportedTypesRewritePattern | needs=extreme-value untested=boolean ops=math.isnormal | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f16 = 6e-08
// expected result 0 = 0
// actual   result 0 = 1
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: f16) -> i1 {
  %0 = math.isnormal %arg0 : f16
  return %0 : i1
}
