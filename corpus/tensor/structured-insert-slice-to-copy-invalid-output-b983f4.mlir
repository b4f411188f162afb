// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.insert_slice_to_copy: invalid output for tensor.insert_slice
// KIND: invalid-output
// BLAME: structured.insert_slice_to_copy
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/decomposing, seed 2, batch 307, case 122
// CAUSE: invalid-output | structured.insert_slice_to_copy | needs=nothing ops=tensor.insert_slice | 'linalg.copy' op expected operand #N rank N to match the result rank of indexing_map N
// FORMAT: 2
//
// 'linalg.copy' op expected operand #0 rank (3) to match the result rank of indexing_map (4)

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x4x4x2xi32>, %arg1: tensor<3x2x2xi32>) -> tensor<2x4x4x2xi32> {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0, 1, 0] [1, 3, 2, 2] [2, 1, 2, 1] : tensor<3x2x2xi32> into tensor<2x4x4x2xi32>
    return %inserted_slice : tensor<2x4x4x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.insert_slice">
    %1 = transform.structured.insert_slice_to_copy %0 : (!transform.op<"tensor.insert_slice">) -> !transform.any_op
    transform.yield 
  }
}
