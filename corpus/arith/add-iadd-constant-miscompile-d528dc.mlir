// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: AddIAddConstant: new poison for arith.addi (extreme-value, flags, negative-value)
// KIND: miscompile
// BLAME: canonicalize: AddIAddConstant
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/folding, seed 7, batch 121, case 1549
// OUTPUT: 22.1.8 with assertions=5e9fd4e3, 22.1.8=5e9fd4e3
// CAUSE: miscompile | AddIAddConstant | needs=extreme-value,flags,negative-value ops=arith.addi | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i16 = -32768
// expected result 0 = 16
// actual   result 0 = poison

func.func @f(%arg0: i16) -> i16 {
  %c32766_i16 = arith.constant 32766 : i16
  %c18_i16 = arith.constant 18 : i16
  %0 = arith.addi %c18_i16, %arg0 overflow<nsw> : i16
  %1 = arith.addi %0, %c32766_i16 overflow<nsw> : i16
  return %1 : i16
}
