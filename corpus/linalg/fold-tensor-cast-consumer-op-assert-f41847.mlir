// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldTensorCastConsumerOp: assertion 'incorrect fold result type' in checkFoldResultTypes for linalg.transpose, tensor.cast (dynamic-size)
// KIND: assert
// BLAME: apply_patterns.canonicalization: FoldTensorCastConsumerOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 71, batch 260, case 364
// CAUSE: assert | FoldTensorCastConsumerOp | needs=dynamic-size ops=linalg.structured,tensor.cast | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | FoldTensorCastConsumerOp | needs=dynamic-size ops=linalg.structured,tensor.cast | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?x2xi32>, %arg1: tensor<?x2xi32>) -> tensor<2x2xi32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<?x2xi32>) outs(%arg1 : tensor<?x2xi32>) permutation = [0, 1] 
    %cast = tensor.cast %transposed : tensor<?x2xi32> to tensor<2x2xi32>
    return %cast : tensor<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield 
  }
}
