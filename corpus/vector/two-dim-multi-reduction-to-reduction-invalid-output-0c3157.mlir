// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: TwoDimMultiReductionToReduction: invalid output for vector.multi_reduction (combining-kind)
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_multi_reduction: TwoDimMultiReductionToReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 31, batch 229, case 409
// CAUSE: invalid-output | TwoDimMultiReductionToReduction | needs=combining-kind ops=combiner:bitwise,vector.multi_reduction | 'vector.reduction' op unsupported reduction type ''T'' for kind 'xor'
// FORMAT: 2
//
// 'vector.reduction' op unsupported reduction type ''f32'' for kind 'xor'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x2xf32>, %arg1: vector<1x1x2xf32>) -> vector<1x2xf32> {
    %0 = vector.multi_reduction <xor>, %arg1, %arg0 [0] : vector<1x1x2xf32> to vector<1x2xf32>
    return %0 : vector<1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
    } : !transform.any_op
    transform.yield 
  }
}
