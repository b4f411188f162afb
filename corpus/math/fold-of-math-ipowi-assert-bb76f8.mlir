// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of math.ipowi: assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt (boolean)
// KIND: assert
// BLAME: canonicalize: fold of math.ipowi
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#179684
// ORIGIN: vector/folding, seed 1, batch 25, case 1564
// CAUSE: assert | fold of math.ipowi | needs=boolean ops=math.ipowi frame=libMLIR.so+904 | assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt
// FORMAT: 2
//
// assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt

func.func @f() -> i1 {
  %true = arith.constant true
  %0 = math.ipowi %true, %true : i1
  return %0 : i1
}
