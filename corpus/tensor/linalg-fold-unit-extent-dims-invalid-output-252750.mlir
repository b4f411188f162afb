// RUN: mlir-opt %s --linalg-fold-unit-extent-dims=use-rank-reducing-slices
//
// TITLE: DropPadUnitDims: invalid output for tensor.pad
// KIND: invalid-output
// BLAME: linalg-fold-unit-extent-dims: DropPadUnitDims
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/rewriting, seed 2, batch 344, case 1051
// CAUSE: invalid-output | DropPadUnitDims | needs=nothing untested=unit-dim ops=tensor.pad | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 3 is out-of-bounds: 0 >= 0

func.func @f(%arg0: f32, %arg1: tensor<1x2x2x0xf32>) -> tensor<1x2x2x2xf32> {
  %padded = tensor.pad %arg1 low[0, 0, 0, 0] high[0, 0, 0, 2] {
  ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
    tensor.yield %arg0 : f32
  } : tensor<1x2x2x0xf32> to tensor<1x2x2x2xf32>
  return %padded : tensor<1x2x2x2xf32>
}
