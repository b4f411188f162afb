// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: RewriteAlignedSubByteIntTrunc: new poison for arith.trunci, vector.insert (dynamic-position)
// KIND: miscompile
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntTrunc
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 165, case 907
// OUTPUT: 22.1.8 with assertions=7f355fe9, 22.1.8=7f355fe9
// CAUSE: miscompile | RewriteAlignedSubByteIntTrunc | needs=dynamic-position untested=mixed-types,odd-integer ops=vector.insert | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: vector<1x8x4xi32> = [[[2, 3, 1, 3], [-2, -4, -4, -1], [4, -4, -2, 1], [-1, 4, 0, 1], [-2, 1, -3, 0], [-1, 0, 2, -3], [2, -2, -4, 4], [0, -1, -4, 0]]]
// input %arg1: index = 2
// input %arg2: i32 = -4
// expected result 0 = [[[poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, -4, poison, poison]]]
// actual   result 0 = [[[poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison], [poison, poison, poison, poison]]]
// first difference at [0, 7, 1]: expected -4, actual poison

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x8x4xi32>, %arg1: index, %arg2: i32) -> vector<1x8x4xi4> {
    %0 = vector.insert %arg2, %arg0 [%arg1, 5, 2] : i32 into vector<1x8x4xi32>
    %1 = vector.insert %arg2, %0 [0, 7, 1] : i32 into vector<1x8x4xi32>
    %2 = arith.trunci %1 : vector<1x8x4xi32> to vector<1x8x4xi4>
    return %2 : vector<1x8x4xi4>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
