// RUN: mlir-opt %s --canonicalize
//
// TITLE: InsertSliceOpConstantArgumentFolder: invalid output for tensor.insert_slice
// KIND: invalid-output
// BLAME: canonicalize: InsertSliceOpConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/folding, seed 13, batch 40, case 1158
// CAUSE: invalid-output | InsertSliceOpConstantArgumentFolder | needs=nothing untested=dynamic-size ops=tensor.insert_slice | 'tensor.cast' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'tensor.cast' op operand type 'tensor<?x3x3xbf16>' and result type 'tensor<3x1x3xbf16>' are cast incompatible

func.func @f(%arg0: tensor<1x2x3x3x3xbf16>, %arg1: tensor<?x3x3xbf16>) -> tensor<1x2x3x3x3xbf16> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 1, 0, 1, 0] [1, %c1, 3, 1, 3] [1, 1, 1, 1, 1] : tensor<?x3x3xbf16> into tensor<1x2x3x3x3xbf16>
  return %inserted_slice : tensor<1x2x3x3x3xbf16>
}
