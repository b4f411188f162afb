// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.insert: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for ub.poison (poison)
// KIND: assert
// BLAME: canonicalize: fold of vector.insert
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#188404
// ORIGIN: vector/lowering-passes, seed 1, batch 76, case 1900
// CAUSE: assert | fold of vector.insert | needs=poison ops=vector.insert frame=vector::InsertOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f() -> vector<2x1x1x1xi8> {
  %0 = ub.poison : vector<1x1xi8>
  %cst = arith.constant dense<0> : vector<2x1x1x1xi8>
  %1 = vector.insert %0, %cst [0, 0] : vector<1x1xi8> into vector<2x1x1x1xi8>
  return %1 : vector<2x1x1x1xi8>
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of vector.insert: heap corruption (negative-value, poison)
//| // KIND: crash
//| // BLAME: canonicalize: fold of vector.insert
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // UPSTREAM: llvm/llvm-project#188404
//| // ORIGIN: vector/folding, seed 1, batch 94, case 949
//| // CAUSE: crash | fold of vector.insert | needs=negative-value,poison ops=vector.insert frame=vector::InsertOp::fold | heap corruption
//| // FORMAT: 2
//| //
//| // heap corruption
//|
//| func.func @f() -> vector<2x2x2xi8> {
//|   %cst = arith.constant dense<1> : vector<2x2x2xi8>
//|   %c-1 = arith.constant -1 : index
//|   %cst_0 = arith.constant dense<9> : vector<2x2xi8>
//|   %0 = vector.insert %cst_0, %cst [%c-1] : vector<2x2xi8> into vector<2x2x2xi8>
//|   return %0 : vector<2x2x2xi8>
//| }
