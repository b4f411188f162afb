// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: MulIMulIConstant: new poison for arith.muli (extreme-value, flags, negative-value)
// KIND: miscompile
// BLAME: canonicalize: MulIMulIConstant
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/folding, seed 82, batch 182, case 2214
// OUTPUT: 22.1.8 with assertions=3ddaf185, 22.1.8=3ddaf185
// CAUSE: miscompile | MulIMulIConstant | needs=extreme-value,flags,negative-value ops=arith.muli | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i8 = -1
// expected result 0 = -128
// actual   result 0 = poison

func.func @f(%arg0: i8) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.muli %arg0, %c-1_i8 overflow<nsw> : i8
  %c-128_i8 = arith.constant -128 : i8
  %1 = arith.muli %0, %c-128_i8 overflow<nsw> : i8
  return %1 : i8
}
