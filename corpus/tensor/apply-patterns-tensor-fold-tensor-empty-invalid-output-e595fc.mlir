// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldConcatsOfEmpty: invalid output for tensor.concat, tensor.empty (encoding)
// KIND: invalid-output
// BLAME: apply_patterns.tensor.fold_tensor_empty: FoldConcatsOfEmpty
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 191, case 577
// CAUSE: invalid-output | FoldConcatsOfEmpty | needs=encoding ops=tensor.concat | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<8x4xi32>') doesn't match function result type ('tensor<8x4xi32, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f() -> tensor<8x4xi32, "layout"> {
    %0 = tensor.empty() : tensor<4x4xi32, "layout">
    %concat = tensor.concat dim(0) %0, %0 : (tensor<4x4xi32, "layout">, tensor<4x4xi32, "layout">) -> tensor<8x4xi32, "layout">
    return %concat : tensor<8x4xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_tensor_empty
    } : !transform.any_op
    transform.yield 
  }
}
