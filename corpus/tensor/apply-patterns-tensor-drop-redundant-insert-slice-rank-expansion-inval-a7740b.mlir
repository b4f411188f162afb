// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DropRedundantRankExpansionOnInsertSliceOfExtractSlice: invalid output for tensor.extract_slice, tensor.insert_slice
// KIND: invalid-output
// BLAME: apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion: DropRedundantRankExpansionOnInsertSliceOfExtractSlice
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 125, case 242
// CAUSE: invalid-output | DropRedundantRankExpansionOnInsertSliceOfExtractSlice | needs=nothing untested=dynamic-size ops=tensor.extract_slice,tensor.insert_slice | expected type to be 'T' or a rank-reduced version. (size mismatch)
// FORMAT: 2
//
// expected type to be 'tensor<2xi32>' or a rank-reduced version. (size mismatch)

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<2x3xi32>) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg1[%c0, 1] [1, %c2] [2, 1] : tensor<2x3xi32> to tensor<?xi32>
    %extracted_slice_0 = tensor.extract_slice %arg0[0] [2] [1] : tensor<?xi32> to tensor<2xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice_0 into %extracted_slice[0] [2] [1] : tensor<2xi32> into tensor<?xi32>
    return %inserted_slice : tensor<?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: DropRedundantRankExpansionOnInsertSliceOfExtractSlice: assertion 'dimension mismatch' in llvm::SmallBitVector for tensor.extract_slice, tensor.insert_slice
//| // KIND: assert
//| // BLAME: apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion: DropRedundantRankExpansionOnInsertSliceOfExtractSlice
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
//| // ORIGIN: linalg/tensor-patterns, seed 2, batch 68, case 223
//| // CAUSE: assert | DropRedundantRankExpansionOnInsertSliceOfExtractSlice | needs=nothing untested=dynamic-size,unit-dim ops=tensor.extract_slice,tensor.insert_slice frame=libMLIR.so+a81 | assertion 'dimension mismatch' in llvm::SmallBitVector
//| // CAUSE: invalid-output | DropRedundantRankExpansionOnInsertSliceOfExtractSlice | needs=nothing untested=dynamic-size,unit-dim ops=tensor.extract_slice,tensor.insert_slice | expected type to be 'T' or a rank-reduced version. (size mismatch)
//| // FORMAT: 2
//| //
//| // assertion 'dimension mismatch' in llvm::SmallBitVector
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<1x?xi32>, %arg2: index, %arg3: index, %arg4: index) -> tensor<1x?xi32> {
//|     %c1 = arith.constant 1 : index
//|     %extracted_slice = tensor.extract_slice %arg0[%arg2, %arg4] [1, %c1] [%arg3, %c1] : tensor<2x1xi32> to tensor<1x?xi32>
//|     %extracted_slice_0 = tensor.extract_slice %arg1[0, 2] [1, 1] [1, 1] : tensor<1x?xi32> to tensor<1x1xi32>
//|     %inserted_slice = tensor.insert_slice %extracted_slice_0 into %extracted_slice[0, 2] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<1x?xi32>
//|     return %inserted_slice : tensor<1x?xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
