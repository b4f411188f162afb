// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: canonicalization pattern for linalg.unpack: new undefined behaviour for tensor.extract_slice (dynamic-size)
// KIND: miscompile
// BLAME: canonicalize: canonicalization pattern for linalg.unpack
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tensor-patterns, seed 61, batch 83, case 63
// OUTPUT: 22.1.8 with assertions=6bba6192, 22.1.8=6bba6192
// CAUSE: miscompile | canonicalization pattern for linalg.unpack | needs=dynamic-size untested=unit-dim ops=linalg.unpack,tensor.extract_slice | undefined
// FORMAT: 2
//
// new undefined behaviour: tensor.cast gets sizes 5 and 1, which have to be equal
// input %arg0: tensor<1x?x3xf32> = [[[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0], [0.0, 0.0, 1.0], [4.0, -3.0, -4.0], [-3.0, -4.0, 0.0]]]
// input %arg1: tensor<2x?xf32> = [[2.0, -1.0, 4.0, 1.0, 2.0], [-2.0, -3.0, -1.0, 3.0, 3.0]]
// expected result 0 = [[-2.0], [4.0]]

func.func @f(%arg0: tensor<1x?x3xf32>, %arg1: tensor<2x?xf32>) -> tensor<2x1xf32> {
  %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [3] into %arg1 : tensor<1x?x3xf32> -> tensor<2x?xf32>
  %extracted_slice = tensor.extract_slice %unpack[0, 0] [2, 1] [1, 1] : tensor<2x?xf32> to tensor<2x1xf32>
  return %extracted_slice : tensor<2x1xf32>
}
