// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: BubbleUpExtractSliceThroughExpandShape: invalid output for tensor.expand_shape, tensor.extract_slice
// KIND: invalid-output
// BLAME: apply_patterns.tensor.bubble_up_extract_slice: BubbleUpExtractSliceThroughExpandShape
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 95, case 191
// CAUSE: invalid-output | BubbleUpExtractSliceThroughExpandShape | needs=nothing untested=dynamic-size,unit-dim ops=tensor.expand_shape,tensor.extract_slice | 'tensor.expand_shape' op expected dimension N of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic
// FORMAT: 2
//
// 'tensor.expand_shape' op expected dimension 1 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x1xi32>, %arg1: index) -> tensor<4x?x?xi32> {
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [4, 1, 1] : tensor<4x1xi32> into tensor<4x1x1xi32>
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %expanded[0, 0, %arg1] [4, %c1, %c1] [1, 1, 1] : tensor<4x1x1xi32> to tensor<4x?x?xi32>
    return %extracted_slice : tensor<4x?x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.bubble_up_extract_slice
    } : !transform.any_op
    transform.yield 
  }
}
