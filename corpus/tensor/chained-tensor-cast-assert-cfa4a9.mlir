// RUN: mlir-opt %s --canonicalize=top-down=false
//
// TITLE: OpWithOffsetSizesAndStridesConstantArgumentFolder: assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast for tensor.extract_slice, tensor.insert_slice
// KIND: assert
// BLAME: canonicalize: OpWithOffsetSizesAndStridesConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#113551
// ORIGIN: linalg/folding, seed 2, batch 313, case 657
// CAUSE: assert | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=nothing untested=dynamic-size,stride,unit-dim ops=tensor.extract_slice,tensor.insert_slice | assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast
// CAUSE: crash | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=nothing untested=dynamic-size,stride,unit-dim ops=tensor.extract_slice,tensor.insert_slice frame=libMLIR.so.22.1+8f2 | SIGSEGV in TensorType::hasRank
// FORMAT: 2
//
// assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast

func.func @f(%arg0: tensor<1x3x2x3xf32>, %arg1: tensor<1x3x2x3xf32>, %arg2: index, %arg3: index, %arg4: index) -> tensor<1x3x2x3xf32> {
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg1[0, 0, %arg2, %arg4] [%c1, 3, 1, 1] [1, %c1_0, %arg3, 1] : tensor<1x3x2x3xf32> to tensor<?x3x1xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0, %arg2, %arg4] [%c1, 3, 1, 1] [1, %c1_0, %arg3, 1] : tensor<?x3x1xf32> into tensor<1x3x2x3xf32>
  return %inserted_slice : tensor<1x3x2x3xf32>
}
