// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: BubbleUpExtractSliceThroughCollapseShape: SIGFPE for tensor.collapse_shape, tensor.extract_slice
// KIND: crash
// BLAME: apply_patterns.tensor.bubble_up_extract_slice: BubbleUpExtractSliceThroughCollapseShape
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 11, batch 242, case 1107
// CAUSE: crash | BubbleUpExtractSliceThroughCollapseShape | needs=nothing ops=tensor.collapse_shape,tensor.extract_slice | SIGFPE
// FORMAT: 2
//
// SIGFPE

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x2xi8>) -> tensor<0xi8> {
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<2x2x2xi8> into tensor<2x4xi8>
    %collapsed_0 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<2x4xi8> into tensor<8xi8>
    %extracted_slice = tensor.extract_slice %collapsed_0[0] [0] [1] : tensor<8xi8> to tensor<0xi8>
    return %extracted_slice : tensor<0xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.bubble_up_extract_slice
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: BubbleUpExtractSliceThroughCollapseShape: SIGFPE in tensor::getExpandedExtractSliceInfo for tensor.collapse_shape, tensor.extract_slice
//| // KIND: crash
//| // BLAME: apply_patterns.tensor.bubble_up_extract_slice: BubbleUpExtractSliceThroughCollapseShape
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/linalg, seed 71, batch 14, case 5
//| // CAUSE: crash | BubbleUpExtractSliceThroughCollapseShape | needs=nothing untested=dynamic-size,zero-dim ops=tensor.collapse_shape,tensor.extract_slice frame=tensor::getExpandedExtractSliceInfo | SIGFPE in tensor::getExpandedExtractSliceInfo
//| // CAUSE: crash | BubbleUpExtractSliceThroughCollapseShape | needs=nothing untested=dynamic-size,zero-dim ops=tensor.collapse_shape,tensor.extract_slice | SIGFPE
//| // FORMAT: 2
//| //
//| // SIGFPE in tensor::getExpandedExtractSliceInfo
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<?x0xf32>) -> tensor<2xf32> {
//|     %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x0xf32> into tensor<?xf32>
//|     %extracted_slice = tensor.extract_slice %collapsed[0] [2] [1] : tensor<?xf32> to tensor<2xf32>
//|     return %extracted_slice : tensor<2xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.tensor.bubble_up_extract_slice
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
