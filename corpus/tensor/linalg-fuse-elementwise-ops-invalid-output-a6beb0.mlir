// RUN: mlir-opt %s --linalg-fuse-elementwise-ops
//
// TITLE: FoldPadWithProducerReshapeOpByExpansion: invalid output for tensor.collapse_shape, tensor.pad (dynamic-size)
// KIND: invalid-output
// BLAME: linalg-fuse-elementwise-ops: FoldPadWithProducerReshapeOpByExpansion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 1, batch 200, case 315
// CAUSE: invalid-output | FoldPadWithProducerReshapeOpByExpansion | needs=dynamic-size untested=unit-dim ops=tensor.collapse_shape,tensor.pad | specified type 'T' does not match the inferred type 'T'
// FORMAT: 2
//
// specified type 'tensor<1x2x?xi32>' does not match the inferred type 'tensor<1x2x2xi32>'

func.func @f(%arg0: tensor<1x2x1xi32>, %arg1: i32) -> tensor<2x?xi32> {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x2x1xi32> into tensor<2x1xi32>
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %collapsed low[0, %c0] high[0, 1] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : i32
  } : tensor<2x1xi32> to tensor<2x?xi32>
  return %padded : tensor<2x?xi32>
}

// WITNESS: mlir-opt %s --linalg-fuse-elementwise-ops
//| //
//| // TITLE: FoldPadWithProducerReshapeOpByExpansion: invalid output for tensor.collapse_shape, tensor.pad
//| // KIND: invalid-output
//| // BLAME: linalg-fuse-elementwise-ops: FoldPadWithProducerReshapeOpByExpansion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/rewriting, seed 41, batch 135, case 348
//| // CAUSE: invalid-output | FoldPadWithProducerReshapeOpByExpansion | needs=nothing ops=tensor.collapse_shape,tensor.pad | specified type 'T' does not match the inferred type 'T'
//| // FORMAT: 2
//| //
//| // specified type 'tensor<4x3x?xf32>' does not match the inferred type 'tensor<4x3x4xf32>'
//|
//| func.func @f(%arg0: tensor<4x3x4xf32>, %arg1: f32) -> tensor<12x?xf32> {
//|   %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<4x3x4xf32> into tensor<12x4xf32>
//|   %c0 = arith.constant 0 : index
//|   %padded = tensor.pad %collapsed low[0, %c0] high[0, %c0] {
//|   ^bb0(%arg2: index, %arg3: index):
//|     tensor.yield %arg1 : f32
//|   } : tensor<12x4xf32> to tensor<12x?xf32>
//|   return %padded : tensor<12x?xf32>
//| }
