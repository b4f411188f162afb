// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for linalg.pack (zero-dim)
// KIND: assert
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 71, batch 202, case 224
// CAUSE: assert | structured.vectorize | needs=zero-dim untested=unit-dim ops=linalg.pack frame=libMLIR.so+1b8 | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | structured.vectorize | needs=zero-dim untested=unit-dim ops=linalg.pack | vector types must have positive constant sizes but got N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<0x0xf32>, %arg1: tensor<0x0x1xf32>) -> tensor<0x0x1xf32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<0x0xf32> -> tensor<0x0x1xf32>
    return %pack : tensor<0x0x1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 : !transform.any_op
    transform.yield 
  }
}
