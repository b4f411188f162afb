// RUN: mlir-opt %s --convert-tensor-to-linalg
//
// TITLE: DecomposePadOpPattern: invalid output for tensor.pad
// KIND: invalid-output
// BLAME: convert-tensor-to-linalg: DecomposePadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 1, batch 228, case 1160
// CAUSE: invalid-output | DecomposePadOpPattern | needs=nothing untested=negative-value ops=tensor.pad | expected offsets to be non-negative, but got N
// FORMAT: 2
//
// expected offsets to be non-negative, but got -1

func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32) -> tensor<2x3xf32> {
  %c-1 = arith.constant -1 : index
  %padded = tensor.pad %arg0 low[%c-1, 0] high[1, 1] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : f32
  } : tensor<2x2xf32> to tensor<2x3xf32>
  return %padded : tensor<2x3xf32>
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: DecomposePadOpPattern: invalid output for tensor.pad
//| // KIND: invalid-output
//| // BLAME: apply_patterns.linalg.decompose_pad: DecomposePadOpPattern
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tensor-patterns, seed 301, batch 119, case 1168
//| // CAUSE: invalid-output | DecomposePadOpPattern | needs=nothing untested=negative-value ops=tensor.pad | expected offsets to be non-negative, but got N
//| // FORMAT: 2
//| //
//| // expected offsets to be non-negative, but got -1
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<3xf32>, %arg1: index, %arg2: f32) -> tensor<2xf32> {
//|     %c-1 = arith.constant -1 : index
//|     %padded = tensor.pad %arg0 low[%c-1] high[%arg1] {
//|     ^bb0(%arg3: index):
//|       tensor.yield %arg2 : f32
//|     } : tensor<3xf32> to tensor<2xf32>
//|     return %padded : tensor<2xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.linalg.decompose_pad
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
