// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for arith.ceildivsi (extreme-value, negative-value)
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#215696
// ORIGIN: arith/sequences, seed 1, batch 107, case 1086
// OUTPUT: 22.1.8 with assertions=76d456ca, 22.1.8=76d456ca
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=extreme-value,negative-value ops=arith.ceildivsi | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = -306783378
// actual   result 0 = 306783378
// native execution: confirms the wrong value

func.func @f() -> i32 {
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.ceildivsi %c-2147483648_i32, %c7_i32 : i32
  return %0 : i32
}
