// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposeOuterUnitDimsPackOpPattern: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for linalg.pack (negative-value)
// KIND: assert
// BLAME: apply_patterns.linalg.decompose_pack_unpack: DecomposeOuterUnitDimsPackOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 42, batch 59, case 471
// CAUSE: assert | DecomposeOuterUnitDimsPackOpPattern | needs=negative-value untested=dynamic-size,unit-dim ops=linalg.pack frame=linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | DecomposeOuterUnitDimsPackOpPattern | needs=negative-value untested=dynamic-size,unit-dim ops=linalg.pack | expected sizes to be non-negative, but got N
// CAUSE: invalid-output | DecomposeOuterUnitDimsPackOpPattern | needs=nothing untested=dynamic-size,unit-dim ops=linalg.pack | 'tensor.pad' op padding must be non-negative, got N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: tensor<1x?xi32>, %arg2: tensor<2xi32>) -> tensor<1x?xi32> {
    %c-1 = arith.constant -1 : index
    %pack = linalg.pack %arg2 padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [%c-1] into %arg1 : tensor<2xi32> -> tensor<1x?xi32>
    return %pack : tensor<1x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
