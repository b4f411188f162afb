// RUN: mlir-opt %s --linalg-fold-unit-extent-dims
//
// TITLE: DropPadUnitDims: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.pad, ub.poison (poison, unit-dim)
// KIND: assert
// BLAME: linalg-fold-unit-extent-dims: DropPadUnitDims
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/rewriting, seed 12, batch 5, case 35
// CAUSE: assert | DropPadUnitDims | needs=poison,unit-dim ops=tensor.pad frame=dispatchIndexOpFoldResults | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: invalid-output | DropPadUnitDims | needs=poison,unit-dim ops=tensor.pad | specified type 'T' does not match the inferred type 'T'
// CAUSE: crash | DropPadUnitDims | needs=poison,unit-dim ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: tensor<1x2x1xi32>, %arg1: index, %arg2: i32) -> tensor<2x2x1xi32> {
  %0 = ub.poison : index
  %padded = tensor.pad %arg0 low[%arg1, %0, 0] high[2, 1, 0] {
  ^bb0(%arg3: index, %arg4: index, %arg5: index):
    tensor.yield %arg2 : i32
  } : tensor<1x2x1xi32> to tensor<2x2x1xi32>
  return %padded : tensor<2x2x1xi32>
}
