// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: DropRedundantRankExpansionOnInsertSliceOfExtractSlice: wrong result for tensor.extract_slice, tensor.insert_slice
// KIND: miscompile
// BLAME: apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion: DropRedundantRankExpansionOnInsertSliceOfExtractSlice
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 4, batch 572, case 948
// OUTPUT: 22.1.8 with assertions=0652a8bf, 22.1.8=0652a8bf
// CAUSE: miscompile | DropRedundantRankExpansionOnInsertSliceOfExtractSlice | needs=nothing untested=stride ops=tensor.extract_slice,tensor.insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3x3xf32> = [[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0], [0.0, 0.0, 1.0]]
// input %arg1: tensor<3x3xf32> = [[4.0, -3.0, -4.0], [-3.0, -4.0, 0.0], [2.0, -1.0, 4.0]]
// expected result 0 = [[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0], [0.0, 0.0, 1.0]]
// actual   result 0 = [[2.0, 4.0, -2.0], [-2.0, -2.0, 0.0], [1.0, 0.0, 0.0]]
// first difference at [0, 0]: expected -2.0, actual 2.0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3x3xf32>, %arg1: tensor<3x3xf32>) -> tensor<3x3xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 2] [3, 3] [1, -1] : tensor<3x3xf32> to tensor<3x3xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[0, 2] [3, 3] [1, -1] : tensor<3x3xf32> into tensor<3x3xf32>
    return %inserted_slice : tensor<3x3xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
    } : !transform.any_op
    transform.yield 
  }
}
