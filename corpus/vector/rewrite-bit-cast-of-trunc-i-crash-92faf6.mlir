// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: RewriteBitCastOfTruncI: SIGSEGV for arith.trunci, vector.bitcast
// KIND: crash
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteBitCastOfTruncI
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 4, batch 3, case 277
// CAUSE: crash | RewriteBitCastOfTruncI | needs=nothing untested=mixed-types,odd-integer,unit-dim ops=vector.bitcast | SIGSEGV
// CAUSE: assert | RewriteBitCastOfTruncI | needs=nothing untested=mixed-types,odd-integer,unit-dim ops=vector.bitcast frame=arith::TruncIOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | RewriteBitCastOfTruncI | needs=nothing untested=mixed-types,odd-integer,unit-dim ops=vector.bitcast frame=arith::TruncIOp::fold | SIGSEGV in arith::TruncIOp::fold
// FORMAT: 2
//
// SIGSEGV

module attributes {transform.with_named_sequence} {
  func.func @f() -> vector<1xbf16> {
    %cst = arith.constant dense<0> : vector<8xi32>
    %0 = arith.trunci %cst : vector<8xi32> to vector<8xi2>
    %1 = vector.bitcast %0 : vector<8xi2> to vector<1xbf16>
    return %1 : vector<1xbf16>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
