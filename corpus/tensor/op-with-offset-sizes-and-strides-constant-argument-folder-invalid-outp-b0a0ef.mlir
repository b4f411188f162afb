// RUN: mlir-opt %s --canonicalize
//
// TITLE: OpWithOffsetSizesAndStridesConstantArgumentFolder: invalid output for tensor.extract_slice
// KIND: invalid-output
// BLAME: canonicalize: OpWithOffsetSizesAndStridesConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#178118
// ORIGIN: linalg/folding, seed 1, batch 181, case 197
// CAUSE: invalid-output | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=nothing untested=unit-dim ops=tensor.extract_slice | slice along dimension N runs out-of-bounds: N >= N
// FORMAT: 2
//
// slice along dimension 3 runs out-of-bounds: 2 >= 1

func.func @f(%arg0: tensor<1x1x3x1xf32>, %arg1: index, %arg2: index) -> tensor<1x3xf32> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0, 0] [1, 1, 3, 1] [%arg1, %arg2, 1, 1] : tensor<1x1x3x1xf32> to tensor<1x3xf32>
  return %extracted_slice : tensor<1x3xf32>
}
