// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_using_forall: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for linalg.pack (negative-value)
// KIND: assert
// BLAME: structured.tile_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/layouts, seed 21, batch 60, case 102
// CAUSE: assert | structured.tile_using_forall | needs=negative-value untested=dynamic-size ops=linalg.pack frame=tensor::ExtractSliceOp::inferResultType | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | structured.tile_using_forall | needs=negative-value untested=dynamic-size ops=linalg.pack | expected sizes to be non-negative, but got N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2xi32>, %arg1: tensor<1x1x?xi32>) -> tensor<1x1x?xi32> {
    %c-1 = arith.constant -1 : index
    %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [%c-1] into %arg1 : tensor<1x2xi32> -> tensor<1x1x?xi32>
    return %pack : tensor<1x1x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %1 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
