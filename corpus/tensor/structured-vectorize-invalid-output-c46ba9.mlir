// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: invalid output for tensor.insert_slice (signedness)
// KIND: invalid-output
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 31, batch 129, case 282
// CAUSE: invalid-output | structured.vectorize | needs=signedness ops=tensor.insert_slice | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xsi8>) -> tensor<2xsi8> {
    %inserted_slice = tensor.insert_slice %arg0 into %arg0[0] [2] [1] : tensor<2xsi8> into tensor<2xsi8>
    return %inserted_slice : tensor<2xsi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 vector_sizes [3] : !transform.any_op
    transform.yield 
  }
}
