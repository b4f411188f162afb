// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: RewriteExtOfBitCast: new poison for arith.extui, vector.bitcast
// KIND: miscompile
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteExtOfBitCast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 279, case 368
// OUTPUT: 22.1.8 with assertions=c724b482, 22.1.8=c724b482
// CAUSE: miscompile | RewriteExtOfBitCast | needs=nothing untested=boolean,mixed-types,unit-dim ops=vector.bitcast | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: vector<16xi1> = [1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1]
// expected result 0 = [59481]
// actual   result 0 = [poison]
// first difference at [0]: expected 59481, actual poison

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<16xi1>) -> vector<1xi32> {
    %0 = vector.bitcast %arg0 : vector<16xi1> to vector<1xi16>
    %1 = arith.extui %0 : vector<1xi16> to vector<1xi32>
    return %1 : vector<1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
