// RUN: mlir-opt %s --canonicalize
//
// TITLE: canonicalization pattern for linalg.unpack: invalid output for tensor.extract_slice
// KIND: invalid-output
// BLAME: canonicalize: canonicalization pattern for linalg.unpack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#181840
// ORIGIN: linalg/folding, seed 2, batch 114, case 422
// CAUSE: invalid-output | canonicalization pattern for linalg.unpack | needs=nothing untested=unit-dim ops=linalg.unpack,tensor.extract_slice | expected 'T' for the packed domain value, got 'T'
// FORMAT: 2
//
// expected 'tensor<1x3x5xi32>' for the packed domain value, got 'tensor<1x4x5xi32>'

func.func @f(%arg0: tensor<1x4x5xi32>, %arg1: tensor<4x5xi32>) -> tensor<3x4xi32> {
  %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [5] into %arg1 : tensor<1x4x5xi32> -> tensor<4x5xi32>
  %extracted_slice = tensor.extract_slice %unpack[0, 0] [3, 4] [1, 1] : tensor<4x5xi32> to tensor<3x4xi32>
  return %extracted_slice : tensor<3x4xi32>
}
