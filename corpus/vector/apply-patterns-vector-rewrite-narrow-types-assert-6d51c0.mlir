// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: RewriteBitCastOfTruncI: assertion 'requires -D non-scalable vector type' in BitCastBitsEnumerator::BitCastBitsEnumerator for arith.trunci, vector.bitcast
// KIND: assert
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteBitCastOfTruncI
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/vector-lowering, seed 1, batch 11, case 16
// CAUSE: assert | RewriteBitCastOfTruncI | needs=nothing untested=mixed-types,odd-integer,unit-dim ops=vector.bitcast frame=BitCastBitsEnumerator::BitCastBitsEnumerator | assertion 'requires -D non-scalable vector type' in BitCastBitsEnumerator::BitCastBitsEnumerator
// FORMAT: 2
//
// assertion 'requires -D non-scalable vector type' in BitCastBitsEnumerator::BitCastBitsEnumerator

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x8xi32>) -> vector<2x1xf16> {
    %0 = arith.trunci %arg0 : vector<2x8xi32> to vector<2x8xi2>
    %1 = vector.bitcast %0 : vector<2x8xi2> to vector<2x1xf16>
    return %1 : vector<2x1xf16>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
