// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: SubILHSSubConstantRHS: new poison for arith.subi (extreme-value, flags)
// KIND: miscompile
// BLAME: canonicalize: SubILHSSubConstantRHS
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/folding, seed 1, batch 78, case 116
// OUTPUT: 22.1.8 with assertions=c74fa9ce, 22.1.8=c74fa9ce
// CAUSE: miscompile | SubILHSSubConstantRHS | needs=extreme-value,flags ops=arith.subi | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i16 = -1
// expected result 0 = -32768
// actual   result 0 = poison

func.func @f(%arg0: i16) -> i16 {
  %c-1_i16 = arith.constant -1 : i16
  %0 = arith.subi %arg0, %c-1_i16 overflow<nsw> : i16
  %c-32768_i16 = arith.constant -32768 : i16
  %1 = arith.subi %c-32768_i16, %0 overflow<nsw> : i16
  return %1 : i16
}
