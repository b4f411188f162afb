// RUN: timeout 10 mlir-opt %s --transform-interpreter
//
// TITLE: apply_patterns.vector.lower_broadcast: does not finish for vector.broadcast (scalable, unit-dim)
// KIND: hang
// BLAME: apply_patterns.vector.lower_broadcast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 71, case 312
// CAUSE: hang | apply_patterns.vector.lower_broadcast | needs=scalable,unit-dim ops=vector.broadcast | does not finish
// FORMAT: 2
//
// does not finish

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<[1]x1x2xi32>) -> vector<[2]x[1]x2x2xi32> {
    %0 = vector.broadcast %arg0 : vector<[1]x1x2xi32> to vector<[2]x[1]x2x2xi32>
    return %0 : vector<[2]x[1]x2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_broadcast
    } : !transform.any_op
    transform.yield 
  }
}
