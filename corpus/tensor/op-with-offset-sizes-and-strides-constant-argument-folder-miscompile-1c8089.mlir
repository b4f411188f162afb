// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: OpWithOffsetSizesAndStridesConstantArgumentFolder: wrong result for tensor.extract_slice
// KIND: miscompile
// BLAME: canonicalize: OpWithOffsetSizesAndStridesConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 1, batch 248, case 73
// OUTPUT: 22.1.8 with assertions=86640c1d, 22.1.8=86640c1d
// CAUSE: miscompile | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=nothing untested=unit-dim ops=tensor.extract_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2x3xi32> = [[[2, 3, 1], [3, -2, -4]], [[-4, -1, 4], [-4, -2, 1]]]
// expected result 0 = [[-1, -2]]
// actual   result 0 = [[-1, 4]]
// first difference at [0, 1]: expected -2, actual 4
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<2x2x3xi32>) -> tensor<1x2xi32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[1, 0, %c1] [1, 2, 1] [1, 1, 1] : tensor<2x2x3xi32> to tensor<1x2xi32>
  return %extracted_slice : tensor<1x2xi32>
}
