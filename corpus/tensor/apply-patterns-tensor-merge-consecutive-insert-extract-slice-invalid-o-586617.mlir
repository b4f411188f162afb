// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: MergeConsecutiveExtractSlice: invalid output for tensor.extract_slice
// KIND: invalid-output
// BLAME: apply_patterns.tensor.merge_consecutive_insert_extract_slice: MergeConsecutiveExtractSlice
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 130, case 40
// CAUSE: invalid-output | MergeConsecutiveExtractSlice | needs=nothing untested=dynamic-size,unit-dim ops=tensor.extract_slice | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 1 >= 1

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2xi32>, %arg1: index, %arg2: index) -> tensor<i32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg1, %arg2] [1, 1] : tensor<1x2xi32> to tensor<?x?xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[1, 0] [1, 1] [1, 2] : tensor<?x?xi32> to tensor<i32>
    return %extracted_slice_0 : tensor<i32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: MergeConsecutiveExtractSlice: invalid output for tensor.extract_slice (stride)
//| // KIND: invalid-output
//| // BLAME: apply_patterns.tensor.merge_consecutive_insert_extract_slice: MergeConsecutiveExtractSlice
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/tensor-patterns, seed 41, batch 60, case 514
//| // CAUSE: invalid-output | MergeConsecutiveExtractSlice | needs=stride untested=dynamic-size,unit-dim ops=tensor.extract_slice | slice along dimension N runs out-of-bounds: N >= N
//| // FORMAT: 2
//| //
//| // slice along dimension 1 runs out-of-bounds: 4 >= 2
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: index, %arg2: index) -> tensor<1x2x1xi32> {
//|     %c2 = arith.constant 2 : index
//|     %c0 = arith.constant 0 : index
//|     %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0] [1, %arg1, 1] [%arg2, %c2, 1] : tensor<2x2x2xi32> to tensor<1x?x1xi32>
//|     %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, %c0, 0] [1, 2, 1] [2, %c2, 1] : tensor<1x?x1xi32> to tensor<1x2x1xi32>
//|     return %extracted_slice_0 : tensor<1x2x1xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
