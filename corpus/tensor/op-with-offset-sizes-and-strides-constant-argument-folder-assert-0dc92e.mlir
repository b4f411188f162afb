// RUN: mlir-opt %s --canonicalize
//
// TITLE: OpWithOffsetSizesAndStridesConstantArgumentFolder: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.extract_slice, ub.poison (stride)
// KIND: assert
// BLAME: canonicalize: OpWithOffsetSizesAndStridesConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#223333
// ORIGIN: linalg/folding, seed 2, batch 11, case 484
// CAUSE: assert | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=stride untested=dynamic-size,poison ops=tensor.extract_slice | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: tensor<6x4xi32>, %arg1: index) -> tensor<?x4xi32> {
  %0 = ub.poison : index
  %extracted_slice = tensor.extract_slice %arg0[3, 0] [%arg1, 4] [%0, 1] : tensor<6x4xi32> to tensor<?x4xi32>
  return %extracted_slice : tensor<?x4xi32>
}
