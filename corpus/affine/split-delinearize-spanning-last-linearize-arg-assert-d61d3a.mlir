// RUN: mlir-opt %s --canonicalize
//
// TITLE: SplitDelinearizeSpanningLastLinearizeArg: assertion '!empty()' in llvm::ArrayRef::back for affine.delinearize_index, affine.linearize_index (flags)
// KIND: assert
// BLAME: canonicalize: SplitDelinearizeSpanningLastLinearizeArg
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#201879
// ORIGIN: linalg/indexing, seed 2, batch 39, case 122
// CAUSE: assert | SplitDelinearizeSpanningLastLinearizeArg | needs=flags ops=affine.delinearize_index,affine.linearize_index | assertion '!empty()' in llvm::ArrayRef::back
// FORMAT: 2
//
// assertion '!empty()' in llvm::ArrayRef::back

func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
  %0 = affine.linearize_index disjoint [%arg0, %arg3, %arg1, %arg2] by (6, 6, 4) : index
  %1:5 = affine.delinearize_index %0 into (2, 6, 6, 4) : index, index, index, index, index
  return %1#0 : index
}
