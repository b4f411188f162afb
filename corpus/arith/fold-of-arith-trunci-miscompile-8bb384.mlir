// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of arith.trunci: new poison (extreme-value, flags)
// KIND: miscompile
// BLAME: canonicalize: fold of arith.trunci
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#216315
// ORIGIN: arith/math-expansion, seed 1, batch 54, case 1324
// OUTPUT: 22.1.8 with assertions=165d646e, 22.1.8=165d646e
// CAUSE: miscompile | fold of arith.trunci | needs=extreme-value,flags untested=boolean,mixed-types ops=arith.trunci | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i32 = -2147483648
// expected result 0 = 0
// actual   result 0 = poison

func.func @f(%arg0: i32) -> i1 {
  %0 = arith.trunci %arg0 : i32 to i8
  %1 = arith.trunci %0 overflow<nsw, nuw> : i8 to i1
  return %1 : i1
}
