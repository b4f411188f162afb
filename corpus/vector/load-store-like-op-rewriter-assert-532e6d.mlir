// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: LoadStoreLikeOpRewriter: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for vector.transfer_write
// KIND: assert
// BLAME: apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 51, batch 23, case 197
// CAUSE: assert | LoadStoreLikeOpRewriter | needs=nothing untested=unit-dim ops=vector.transfer_write frame=memref::SubViewOp::inferResultType | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | LoadStoreLikeOpRewriter | needs=nothing untested=unit-dim ops=vector.transfer_write | expected sizes to be non-negative, but got N
// CAUSE: invalid-output | TransferOpRewriter | needs=nothing untested=unit-dim ops=vector.transfer_write | expected sizes to be non-negative, but got N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x1xf32>, %arg1: memref<1x1xf32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    vector.transfer_write %arg0, %arg1[%c2, %c0] : vector<1x1xf32>, memref<1x1xf32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.extract_address_computations
    } : !transform.any_op
    transform.yield 
  }
}
