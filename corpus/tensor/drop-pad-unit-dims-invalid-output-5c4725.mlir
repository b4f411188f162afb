// RUN: mlir-opt %s --linalg-fold-unit-extent-dims
//
// TITLE: DropPadUnitDims: invalid output for tensor.pad (dynamic-size)
// KIND: invalid-output
// BLAME: linalg-fold-unit-extent-dims: DropPadUnitDims
// AFFECTS: 24.0.0git
// ORIGIN: linalg/rewriting, seed 301, batch 63, case 335
// CAUSE: invalid-output | DropPadUnitDims | needs=dynamic-size untested=unit-dim ops=tensor.pad | 'tensor.expand_shape' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.expand_shape' op incorrect number of dynamic sizes, has 0, expected 2

func.func @f(%arg0: f32, %arg1: tensor<1x1xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[0, %c0] high[%c0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : f32
  } : tensor<1x1xf32> to tensor<?x?xf32>
  return %padded : tensor<?x?xf32>
}

// WITNESS: mlir-opt %s --linalg-fold-unit-extent-dims=use-rank-reducing-slices
//| //
//| // TITLE: DropPadUnitDims: invalid output for tensor.expand_shape, tensor.pad (dynamic-size)
//| // KIND: invalid-output
//| // BLAME: linalg-fold-unit-extent-dims: DropPadUnitDims
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/rewriting, seed 61, batch 103, case 309
//| // CAUSE: invalid-output | DropPadUnitDims | needs=dynamic-size untested=unit-dim ops=tensor.expand_shape,tensor.pad | 'tensor.expand_shape' op expected dimension N of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic
//| // CAUSE: invalid-output | DropPadUnitDims | needs=nothing untested=dynamic-size,unit-dim ops=tensor.expand_shape,tensor.pad | 'tensor.expand_shape' op expected dimension N of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic
//| // FORMAT: 2
//| //
//| // 'tensor.expand_shape' op expected dimension 1 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic
//|
//| func.func @f(%arg0: tensor<1x1xi1>, %arg1: i1, %arg2: index) -> tensor<1x1x1x?xi1> {
//|   %c0 = arith.constant 0 : index
//|   %padded = tensor.pad %arg0 low[0, %c0] high[0, 0] {
//|   ^bb0(%arg3: index, %arg4: index):
//|     tensor.yield %arg1 : i1
//|   } : tensor<1x1xi1> to tensor<1x?xi1>
//|   %expanded = tensor.expand_shape %padded [[0, 1], [2, 3]] output_shape [1, 1, 1, %arg2] : tensor<1x?xi1> into tensor<1x1x1x?xi1>
//|   return %expanded : tensor<1x1x1x?xi1>
//| }
