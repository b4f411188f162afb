// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldTensorCastProducerOp: invalid output for tensor.cast, vector.mask, vector.transfer_write (dynamic-size, mask)
// KIND: invalid-output
// BLAME: canonicalize: FoldTensorCastProducerOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 1, batch 21, case 166
// CAUSE: invalid-output | FoldTensorCastProducerOp | needs=dynamic-size,mask untested=boolean ops=tensor.cast,vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: tensor<2x2xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>, %arg3: index) -> tensor<2x?xi32> {
  %cast = tensor.cast %arg0 : tensor<2x2xi32> to tensor<2x?xi32>
  %0 = vector.mask %arg2 { vector.transfer_write %arg1, %cast[%arg3, %arg3] {in_bounds = [true]} : vector<1xi32>, tensor<2x?xi32> } : vector<1xi1> -> tensor<2x?xi32>
  return %0 : tensor<2x?xi32>
}
