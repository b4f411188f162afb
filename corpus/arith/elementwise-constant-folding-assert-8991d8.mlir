// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of arith.minsi: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast (sparse-constant)
// KIND: assert
// BLAME: canonicalize: fold of arith.minsi
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: arith/ranges, seed 3, batch 42, case 1454
// CAUSE: assert | fold of arith.minsi | needs=sparse-constant ops=arith.minsi frame=libMLIR.so+df9 | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: hang | canonicalize | needs=sparse-constant ops=arith.minsi | does not finish
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f() -> vector<3xindex> {
  %cst = arith.constant sparse<2, 2> : vector<3xindex>
  %cst_0 = arith.constant dense<1> : vector<3xindex>
  %0 = arith.minsi %cst, %cst_0 : vector<3xindex>
  return %0 : vector<3xindex>
}
