// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldTensorCastProducerOp: invalid output for arith.divsi, linalg.elementwise
// KIND: invalid-output
// BLAME: apply_patterns.canonicalization: FoldTensorCastProducerOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/vectorizing, seed 46, batch 54, case 921
// CAUSE: invalid-output | FoldTensorCastProducerOp | needs=nothing ops=linalg.structured | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%arg0, %arg0 : tensor<1xi32>, tensor<1xi32>) outs(%arg1 : tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.elementwise"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled_linalg_op vector_sizes [4] : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield 
  }
}
