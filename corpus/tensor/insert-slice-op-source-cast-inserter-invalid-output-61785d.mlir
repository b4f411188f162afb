// RUN: mlir-opt %s --canonicalize
//
// TITLE: InsertSliceOpSourceCastInserter: invalid output for tensor.insert_slice
// KIND: invalid-output
// BLAME: canonicalize: InsertSliceOpSourceCastInserter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 72, case 243
// CAUSE: invalid-output | InsertSliceOpSourceCastInserter | needs=nothing untested=dynamic-size ops=tensor.insert_slice | expected type to be 'T' or a rank-reduced version. (size mismatch)
// CAUSE: invalid-output | InsertSliceOpSourceCastInserter | needs=nothing untested=dynamic-size ops=tensor.insert_slice | expected type to be 'T' or a rank-reduced version. (size mismatch)
// FORMAT: 2
//
// expected type to be 'tensor<?x?xi32>' or a rank-reduced version. (size mismatch)

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<?x?xi32>, %arg2: index) -> tensor<2x1xi32> {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0] [%c9223372036854775807, %arg2] [1, 1] : tensor<?x?xi32> into tensor<2x1xi32>
  return %inserted_slice : tensor<2x1xi32>
}
