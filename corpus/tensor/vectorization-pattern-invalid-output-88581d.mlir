// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorizationPattern: invalid output for tensor.insert_slice (signedness)
// KIND: invalid-output
// BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 31, batch 193, case 381
// CAUSE: invalid-output | VectorizationPattern | needs=signedness ops=tensor.insert_slice | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xui8>, %arg1: tensor<ui8>) -> tensor<2xui8> {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [1] [1] : tensor<ui8> into tensor<2xui8>
    return %inserted_slice : tensor<2xui8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
