// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of arith.addui_extended: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for ub.poison (poison)
// KIND: assert
// BLAME: canonicalize: fold of arith.addui_extended
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#181534
// ORIGIN: arith/folding, seed 1, batch 58, case 1288
// CAUSE: assert | fold of arith.addui_extended | needs=poison untested=boolean ops=arith.addui_extended frame=arith::AddUIExtendedOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | fold of arith.addui_extended | needs=poison untested=boolean ops=arith.addui_extended frame=arith::AddUIExtendedOp::fold | SIGSEGV in TypedAttr::getType
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: i32) -> i32 {
  %0 = ub.poison : i32
  %sum, %overflow = arith.addui_extended %0, %arg0 : i32, i1
  return %sum : i32
}
