// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.delinearize_index: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for ub.poison (poison)
// KIND: assert
// BLAME: canonicalize: fold of affine.delinearize_index
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#181144, llvm/llvm-project#180106, llvm/llvm-project#179942
// ORIGIN: linalg/indexing, seed 1, batch 161, case 51
// CAUSE: assert | fold of affine.delinearize_index | needs=poison ops=affine.delinearize_index frame=affine::AffineDelinearizeIndexOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f() -> index {
  %0 = ub.poison : index
  %1:3 = affine.delinearize_index %0 into (3, 3) : index, index, index
  return %1#0 : index
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of affine.linearize_index: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for ub.poison (poison)
//| // KIND: assert
//| // BLAME: canonicalize: fold of affine.linearize_index
//| // AFFECTS: 22.1.8 with assertions
//| // UPSTREAM: llvm/llvm-project#180106, llvm/llvm-project#179942
//| // ORIGIN: linalg/loops, seed 3, batch 278, case 1021
//| // CAUSE: assert | fold of affine.linearize_index | needs=poison ops=affine.linearize_index frame=affine::AffineLinearizeIndexOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| func.func @f() -> index {
//|   %c1 = arith.constant 1 : index
//|   %0 = ub.poison : index
//|   %1 = affine.linearize_index disjoint [%c1, %0, %0] by (4, 6, 4) : index
//|   return %1 : index
//| }

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of affine.linearize_index: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for affine.delinearize_index, ub.poison (poison)
//| // KIND: assert
//| // BLAME: canonicalize: fold of affine.linearize_index
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // UPSTREAM: llvm/llvm-project#179942
//| // ORIGIN: linalg/indexing, seed 5, batch 27, case 1
//| // CAUSE: assert | fold of affine.linearize_index | needs=poison ops=affine.delinearize_index,affine.linearize_index frame=libMLIR.so+bd6 | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
//| // CAUSE: invalid-output | fold of affine.linearize_index | needs=poison ops=affine.delinearize_index,affine.linearize_index | 'affine.linearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to
//| // FORMAT: 2
//| //
//| // assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
//|
//| func.func @f(%arg0: index, %arg1: index) -> index {
//|   %0:3 = affine.delinearize_index %arg0 into (3, 3) : index, index, index
//|   %1 = ub.poison : index
//|   %2 = affine.linearize_index [%0#1, %0#0, %0#1, %0#2] by (%1, 3, %arg1) : index
//|   return %2 : index
//| }
