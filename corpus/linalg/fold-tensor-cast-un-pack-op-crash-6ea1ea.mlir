// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldTensorCastUnPackOp: SIGABRT for linalg.unpack, tensor.cast
// KIND: crash
// BLAME: canonicalize: FoldTensorCastUnPackOp
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/folding, seed 21, batch 63, case 462
// CAUSE: crash | FoldTensorCastUnPackOp | needs=nothing untested=dynamic-size ops=linalg.unpack,tensor.cast | SIGABRT
// FORMAT: 2
//
// SIGABRT

func.func @f(%arg0: tensor<1x1x2x1x1xi32>, %arg1: index, %arg2: index, %arg3: tensor<1x1x2xi32>) -> tensor<1x1x2xi32> {
  %cast = tensor.cast %arg0 : tensor<1x1x2x1x1xi32> to tensor<1x1x2x?x?xi32>
  %unpack = linalg.unpack %cast inner_dims_pos = [1, 0] inner_tiles = [%arg1, %arg2] into %arg3 : tensor<1x1x2x?x?xi32> -> tensor<1x1x2xi32>
  return %unpack : tensor<1x1x2xi32>
}
