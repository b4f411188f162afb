// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldTensorCastPackOp: assertion 'tile size and dim size don't match!' in linalg::getNewMixedTileSizes for linalg.pack, tensor.cast
// KIND: assert
// BLAME: canonicalize: FoldTensorCastPackOp
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/folding, seed 11, batch 42, case 352
// CAUSE: assert | FoldTensorCastPackOp | needs=nothing untested=dynamic-size ops=linalg.pack,tensor.cast frame=linalg::getNewMixedTileSizes | assertion 'tile size and dim size don't match!' in linalg::getNewMixedTileSizes
// FORMAT: 2
//
// assertion 'tile size and dim size don't match!' in linalg::getNewMixedTileSizes

func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2x1x1xi32>, %arg2: index) -> tensor<2x2x2x?x?xi32> {
  %c-1 = arith.constant -1 : index
  %cast = tensor.cast %arg1 : tensor<2x2x2x1x1xi32> to tensor<2x2x2x?x?xi32>
  %pack = linalg.pack %arg0 inner_dims_pos = [1, 0] inner_tiles = [%c-1, %arg2] into %cast : tensor<2x2x2xi32> -> tensor<2x2x2x?x?xi32>
  return %pack : tensor<2x2x2x?x?xi32>
}
