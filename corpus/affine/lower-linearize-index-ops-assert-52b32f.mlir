// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-expand-index-ops-as-affine))'
//
// TITLE: LowerLinearizeIndexOps: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for affine.linearize_index, ub.poison (poison)
// KIND: assert
// BLAME: affine-expand-index-ops-as-affine: LowerLinearizeIndexOps
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/indexing, seed 1, batch 250, case 470
// CAUSE: assert | LowerLinearizeIndexOps | needs=poison ops=affine.linearize_index frame=foldAttributesIntoMap | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%arg0, %0, %arg1] by (4, 6, 1) : index
  return %1 : index
}
