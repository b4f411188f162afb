// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: RewriteBitCastOfTruncI: new poison for arith.trunci, vector.bitcast
// KIND: miscompile
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteBitCastOfTruncI
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 3, batch 233, case 833
// OUTPUT: 22.1.8 with assertions=d0ca8192, 22.1.8=d0ca8192
// CAUSE: miscompile | RewriteBitCastOfTruncI | needs=nothing untested=mixed-types,odd-integer ops=vector.bitcast | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: vector<8xi8> = [-3, 0, -1, 0, 4, -4, 3, 2]
// expected result 0 = [3853, 9156]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected 3853, actual poison

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<8xi8>) -> vector<2xi16> {
    %0 = arith.trunci %arg0 : vector<8xi8> to vector<8xi4>
    %1 = vector.bitcast %0 : vector<8xi4> to vector<2xi16>
    return %1 : vector<2xi16>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
