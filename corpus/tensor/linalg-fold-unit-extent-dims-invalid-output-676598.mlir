// RUN: mlir-opt %s --linalg-fold-unit-extent-dims=use-rank-reducing-slices
//
// TITLE: DropPadUnitDims: invalid output for tensor.pad (unit-dim)
// KIND: invalid-output
// BLAME: linalg-fold-unit-extent-dims: DropPadUnitDims
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 1, batch 269, case 317
// CAUSE: invalid-output | DropPadUnitDims | needs=unit-dim ops=tensor.pad | specified type 'T' does not match the inferred type 'T'
// FORMAT: 2
//
// specified type 'tensor<?x?xi32>' does not match the inferred type 'tensor<3x?xi32>'

func.func @f(%arg0: tensor<2x1x?xi32>, %arg1: index, %arg2: i32) -> tensor<?x1x?xi32> {
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %arg0 low[0, 0, 0] high[%c1, 0, %arg1] {
  ^bb0(%arg3: index, %arg4: index, %arg5: index):
    tensor.yield %arg2 : i32
  } : tensor<2x1x?xi32> to tensor<?x1x?xi32>
  return %padded : tensor<?x1x?xi32>
}
