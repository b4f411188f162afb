// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: PadOpToConstant: assertion 'basis must be nonnegative' in computeProduct for tensor.from_elements, tensor.pad (dynamic-size, extreme-value)
// KIND: assert
// BLAME: apply_patterns.tensor.rewrite_as_constant: PadOpToConstant
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 13, batch 39, case 454
// CAUSE: assert | PadOpToConstant | needs=dynamic-size,extreme-value ops=tensor.from_elements,tensor.pad frame=computeProduct | assertion 'basis must be nonnegative' in computeProduct
// CAUSE: crash | PadOpToConstant | needs=dynamic-size,extreme-value ops=tensor.from_elements,tensor.pad frame=libLLVM.so.22.1+f6f | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in transform::ApplyPatternsOp::applyToOne
// CAUSE: crash | PadOpToConstant | needs=dynamic-size,extreme-value ops=tensor.from_elements,tensor.pad | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N
// FORMAT: 2
//
// assertion 'basis must be nonnegative' in computeProduct

module attributes {transform.with_named_sequence} {
  func.func @f() -> tensor<?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %from_elements = tensor.from_elements %c1_i32, %c1_i32 : tensor<2xi32>
    %c2 = arith.constant 2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %padded = tensor.pad %from_elements low[%c2] high[%c-9223372036854775808] {
    ^bb0(%arg0: index):
      tensor.yield %c1_i32 : i32
    } : tensor<2xi32> to tensor<?xi32>
    return %padded : tensor<?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.rewrite_as_constant
    } : !transform.any_op
    transform.yield 
  }
}
