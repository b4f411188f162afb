// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: AddISubConstantLHS: new poison for arith.addi, arith.subi, math.ctlz (flags, odd-integer)
// KIND: miscompile
// BLAME: canonicalize: AddISubConstantLHS
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/folding, seed 41, batch 128, case 725
// OUTPUT: 22.1.8 with assertions=e280608b, 22.1.8=e280608b
// CAUSE: miscompile | AddISubConstantLHS | needs=flags,odd-integer ops=math.ctlz | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i4 = 1
// input %arg1: i4 = 2
// expected result 0 = 6
// actual   result 0 = poison

func.func @f(%arg0: i4, %arg1: i4) -> i4 {
  %0 = arith.subi %arg0, %arg0 overflow<nsw, nuw> : i4
  %1 = math.ctlz %0 : i4
  %2 = arith.subi %1, %arg1 overflow<nsw, nuw> : i4
  %3 = arith.addi %2, %1 overflow<nsw, nuw> : i4
  return %3 : i4
}
