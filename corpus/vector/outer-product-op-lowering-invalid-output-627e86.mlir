// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: OuterProductOpLowering: invalid output for vector.outerproduct (signedness)
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_outerproduct: OuterProductOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 31, batch 129, case 372
// CAUSE: invalid-output | OuterProductOpLowering | needs=signedness ops=vector.outerproduct | 'arith.muli' op operand #N must be signless-integer-like, but got 'T'
// CAUSE: invalid-output | OuterProductOpLowering | needs=signedness ops=vector.outerproduct | 'arith.muli' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.muli' op operand #0 must be signless-integer-like, but got 'vector<1xsi8>'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1xsi8>, %arg1: si8) -> vector<1xsi8> {
    %0 = vector.outerproduct %arg0, %arg1 : vector<1xsi8>, si8
    return %0 : vector<1xsi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_outerproduct
    } : !transform.any_op
    transform.yield 
  }
}
