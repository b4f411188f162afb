// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: RewriteBitCastOfTruncI: invalid output for arith.trunci, vector.bitcast (signedness)
// KIND: invalid-output
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteBitCastOfTruncI
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: seeds/transform-interpreter, seed 73, batch 29, case 68
// CAUSE: invalid-output | RewriteBitCastOfTruncI | needs=signedness untested=mixed-types,odd-integer ops=vector.bitcast | 'arith.extui' op result #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.extui' op result #0 must be signless-fixed-width-integer-like, but got 'vector<2xui16>'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<8xi8>) -> vector<2xui16> {
    %0 = arith.trunci %arg0 : vector<8xi8> to vector<8xi4>
    %1 = vector.bitcast %0 : vector<8xi4> to vector<2xui16>
    return %1 : vector<2xui16>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
