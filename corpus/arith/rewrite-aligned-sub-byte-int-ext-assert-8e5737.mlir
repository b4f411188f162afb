// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: RewriteAlignedSubByteIntExt: assertion '!empty()' in llvm::ArrayRef::back for arith.extui
// KIND: assert
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntExt
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 2, batch 306, case 905
// CAUSE: assert | RewriteAlignedSubByteIntExt | needs=nothing untested=mixed-types,odd-integer,rank-0 ops=arith.extui | assertion '!empty()' in llvm::ArrayRef::back
// CAUSE: crash | RewriteAlignedSubByteIntExt | needs=nothing untested=mixed-types,odd-integer,rank-0 ops=arith.extui | SIGSEGV in transform::ApplyPatternsOp::applyToOne
// CAUSE: crash | RewriteAlignedSubByteIntExt | needs=nothing untested=mixed-types,odd-integer,rank-0 ops=arith.extui | SIGSEGV
// FORMAT: 2
//
// assertion '!empty()' in llvm::ArrayRef::back

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<i4>) -> vector<i8> {
    %0 = arith.extui %arg0 : vector<i4> to vector<i8>
    return %0 : vector<i8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
