// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: RewriteAlignedSubByteIntTrunc: new poison for arith.trunci, vector.shuffle (poison)
// KIND: miscompile
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntTrunc
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/vector-lowering, seed 31, batch 122, case 312
// OUTPUT: 22.1.8 with assertions=4a65d418, 22.1.8=4a65d418
// CAUSE: miscompile | RewriteAlignedSubByteIntTrunc | needs=poison untested=mixed-types,odd-integer ops=vector.shuffle | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: vector<8xi32> = [2, 3, 1, 3, -2, -4, -4, -1]
// input %arg1: vector<8xi32> = [4, -4, -2, 1, -1, 4, 0, 1]
// expected result 0 = [2, 4, 3, -4, 1, -2, 3, 1, -2, poison, -4, 4, -4, 0, -1, 1]
// actual   result 0 = [2, 4, 3, -4, 1, -2, 3, 1, poison, poison, -4, 4, -4, 0, -1, 1]
// first difference at [8]: expected -2, actual poison

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<8xi32>, %arg1: vector<8xi32>) -> vector<16xi4> {
    %0 = vector.shuffle %arg0, %arg1 [0, 8, 1, 9, 2, 10, 3, 11, 4, -1, 5, 13, 6, 14, 7, 15] : vector<8xi32>, vector<8xi32>
    %1 = arith.trunci %0 : vector<16xi32> to vector<16xi4>
    return %1 : vector<16xi4>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
