// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldTensorCastPackOp: SIGABRT for linalg.pack, tensor.cast
// KIND: crash
// BLAME: canonicalize: FoldTensorCastPackOp
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#188000
// ORIGIN: linalg/folding, seed 2, batch 24, case 799
// CAUSE: crash | FoldTensorCastPackOp | needs=nothing untested=dynamic-size,unit-dim ops=linalg.pack,tensor.cast | SIGABRT
// FORMAT: 2
//
// SIGABRT

func.func @f(%arg0: tensor<2x1xi32>, %arg1: i32, %arg2: tensor<1x1x2x1xi32>, %arg3: index) -> tensor<1x1x?x1xi32> {
  %cast = tensor.cast %arg2 : tensor<1x1x2x1xi32> to tensor<1x1x?x1xi32>
  %pack = linalg.pack %arg0 padding_value(%arg1 : i32) inner_dims_pos = [0, 1] inner_tiles = [%arg3, 1] into %cast : tensor<2x1xi32> -> tensor<1x1x?x1xi32>
  return %pack : tensor<1x1x?x1xi32>
}
