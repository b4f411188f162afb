// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=16
//
// TITLE: ReturnOpTypeConversion: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.fptosi (rank-0)
// KIND: assert
// BLAME: arith-emulate-wide-int: ReturnOpTypeConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/wide-integers, seed 7, batch 32, case 3
// CAUSE: assert | ReturnOpTypeConversion | needs=rank-0 untested=mixed-types ops=arith.fptosi | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | ReturnOpTypeConversion | needs=rank-0 untested=mixed-types ops=arith.fptosi | SIGSEGV in arith::SelectOp::verifyInvariantsImpl
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: vector<f32>) -> vector<i32> {
  %0 = arith.fptosi %arg0 : vector<f32> to vector<i32>
  return %0 : vector<i32>
}
