// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=16
//
// TITLE: ConvertSelect: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.select (rank-0)
// KIND: assert
// BLAME: arith-emulate-wide-int: ConvertSelect
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: arith/wide-integers, seed 3, batch 87, case 573
// CAUSE: assert | ConvertSelect | needs=rank-0 untested=boolean ops=arith.select | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | ConvertSelect | needs=rank-0 untested=boolean ops=arith.select | SIGSEGV in arith::SelectOp::verifyInvariantsImpl
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: vector<i1>, %arg1: vector<i32>, %arg2: vector<i32>) -> vector<i32> {
  %0 = arith.select %arg0, %arg1, %arg2 : vector<i1>, vector<i32>
  return %0 : vector<i32>
}
