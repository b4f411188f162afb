// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: MultiReduceToContract: invalid output for arith.muli, vector.multi_reduction
// KIND: invalid-output
// BLAME: apply_patterns.vector.reduction_to_contract: MultiReduceToContract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 131, case 418
// CAUSE: invalid-output | MultiReduceToContract | needs=nothing ops=arith.muli,vector.multi_reduction | 'vector.contract' op expected at least one contracting dimension pair
// FORMAT: 2
//
// 'vector.contract' op expected at least one contracting dimension pair

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x2xi8>, %arg1: vector<2x2xi8>) -> vector<2x2xi8> {
    %0 = arith.muli %arg1, %arg0 : vector<2x2xi8>
    %1 = vector.multi_reduction <add>, %0, %arg1 [] : vector<2x2xi8> to vector<2x2xi8>
    return %1 : vector<2x2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.yield 
  }
}
