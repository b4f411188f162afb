// RUN: timeout 10 mlir-opt %s --transform-interpreter
//
// TITLE: apply_patterns.vector.sink_ops: does not finish for arith.subi, vector.transpose
// KIND: hang
// BLAME: apply_patterns.vector.sink_ops
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 2, batch 120, case 817
// CAUSE: hang | apply_patterns.vector.sink_ops | needs=nothing ops=vector.transpose | does not finish
// FORMAT: 2
//
// does not finish

module attributes {transform.with_named_sequence} {
  func.func @f() -> vector<2x2xi16> {
    %cst = arith.constant dense<32767> : vector<2x2xi16>
    %0 = vector.transpose %cst, [1, 0] : vector<2x2xi16> to vector<2x2xi16>
    %1 = arith.subi %cst, %0 : vector<2x2xi16>
    return %1 : vector<2x2xi16>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.sink_ops
    } : !transform.any_op
    transform.yield 
  }
}
