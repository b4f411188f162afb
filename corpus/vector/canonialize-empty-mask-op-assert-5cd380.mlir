// RUN: mlir-opt %s --canonicalize
//
// TITLE: CanonializeEmptyMaskOp: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for vector.mask
// KIND: assert
// BLAME: canonicalize: CanonializeEmptyMaskOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: vector/folding, seed 7, batch 87, case 950
// CAUSE: assert | CanonializeEmptyMaskOp | needs=nothing untested=boolean,mask | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | CanonializeEmptyMaskOp | needs=nothing untested=boolean,mask | SIGSEGV in arith::SelectOp::verifyInvariantsImpl
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: vector<2xi1>, %arg1: f32, %arg2: f32) -> f32 {
  %0 = vector.mask %arg0, %arg1 { vector.yield %arg2 : f32 } : vector<2xi1> -> f32
  return %0 : f32
}
