// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: LoadStoreLikeOpRewriter: invalid output for memref.load
// KIND: invalid-output
// BLAME: apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 43, batch 229, case 482
// CAUSE: invalid-output | LoadStoreLikeOpRewriter | needs=nothing untested=extreme-value,negative-value ops=memref.access | expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (N vs N)
// CAUSE: invalid-output | IndexedAccessOpRewriter | needs=nothing untested=extreme-value,negative-value ops=memref.access | expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (N vs N)
// FORMAT: 2
//
// expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (0 vs 1)

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2xi32>) -> i32 {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = memref.load %arg0[%c-9223372036854775808] : memref<2xi32>
    return %0 : i32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.extract_address_computations
    } : !transform.any_op
    transform.yield 
  }
}
