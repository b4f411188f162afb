// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: CopyVectorizationPattern: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for memref.copy (zero-dim)
// KIND: assert
// BLAME: structured.vectorize_children_and_apply_patterns: CopyVectorizationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 51, batch 44, case 106
// CAUSE: assert | CopyVectorizationPattern | needs=zero-dim ops=memref.copy frame=linalg::vectorizeCopy | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | CopyVectorizationPattern | needs=zero-dim ops=memref.copy | vector types must have positive constant sizes but got N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<0x1xindex>, %arg1: memref<0x1xindex>) {
    memref.copy %arg0, %arg1 : memref<0x1xindex> to memref<0x1xindex>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
