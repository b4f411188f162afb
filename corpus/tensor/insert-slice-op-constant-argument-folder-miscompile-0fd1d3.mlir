// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: InsertSliceOpConstantArgumentFolder: new undefined behaviour for tensor.insert_slice
// KIND: miscompile
// BLAME: canonicalize: InsertSliceOpConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 1, batch 144, case 48
// OUTPUT: 22.1.8 with assertions=866cd10c, 22.1.8=866cd10c
// CAUSE: miscompile | InsertSliceOpConstantArgumentFolder | needs=nothing untested=dynamic-size,unit-dim ops=tensor.insert_slice | undefined
// FORMAT: 2
//
// new undefined behaviour: tensor.cast gets sizes 1 and 2, which have to be equal
// input %arg0: tensor<?x?x1xf32> = [[[-2.0], [4.0]]]
// input %arg1: tensor<1x3x3x1xf32> = [[[[2.0], [0.0], [-2.0]], [[-2.0], [0.0], [0.0]], [[1.0], [4.0], [-3.0]]]]
// expected result 0 = [[[[2.0], [0.0], [-2.0]], [[-2.0], [0.0], [0.0]], [[4.0], [4.0], [-3.0]]]]

func.func @f(%arg0: tensor<?x?x1xf32>, %arg1: tensor<1x3x3x1xf32>) -> tensor<1x3x3x1xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 1, 0, 0] [%c1, %c2, 1, 1] [1, %c1, 1, 1] : tensor<?x?x1xf32> into tensor<1x3x3x1xf32>
  return %inserted_slice : tensor<1x3x3x1xf32>
}
