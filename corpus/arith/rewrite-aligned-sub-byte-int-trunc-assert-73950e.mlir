// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: RewriteAlignedSubByteIntTrunc: assertion '!empty()' in llvm::ArrayRef::back for arith.trunci
// KIND: assert
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntTrunc
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/vector-lowering, seed 42, batch 84, case 228
// CAUSE: assert | RewriteAlignedSubByteIntTrunc | needs=nothing untested=mixed-types,odd-integer,rank-0 ops=arith.trunci | assertion '!empty()' in llvm::ArrayRef::back
// CAUSE: crash | RewriteAlignedSubByteIntTrunc | needs=nothing untested=mixed-types,odd-integer,rank-0 ops=arith.trunci | SIGSEGV in transform::ApplyPatternsOp::applyToOne
// CAUSE: crash | RewriteAlignedSubByteIntTrunc | needs=nothing untested=mixed-types,odd-integer,rank-0 ops=arith.trunci | SIGSEGV
// FORMAT: 2
//
// assertion '!empty()' in llvm::ArrayRef::back

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<i32>) -> vector<i4> {
    %0 = arith.trunci %arg0 : vector<i32> to vector<i4>
    return %0 : vector<i4>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
