// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.decompose: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for arith.minui, linalg.pooling_nhwc_min_unsigned (encoding)
// KIND: assert
// BLAME: structured.decompose
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 51, batch 17, case 21
// CAUSE: assert | structured.decompose | needs=encoding untested=unit-dim ops=linalg.convolution,linalg.structured frame=linalg::DownscaleSizeOneWindowed2DConvolution::returningMatchAndRewrite | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | structured.decompose | needs=encoding untested=unit-dim ops=linalg.convolution,linalg.structured | dimension-rank mismatch between encoding and tensor shape: N != N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : dense) }>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x2x1xi32>, %arg1: tensor<2x2x1x1xi32>, %arg2: tensor<1x2xi32, #sparse>) -> tensor<2x2x1x1xi32> {
    %0 = linalg.pooling_nhwc_min_unsigned {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg2 : tensor<2x2x2x1xi32>, tensor<1x2xi32, #sparse>) outs(%arg1 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    return %0 : tensor<2x2x1x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.pooling_nhwc_min_unsigned"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops:6 = transform.structured.tile_using_for %0 tile_sizes [1, 1, 1, 1, 1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %1 = transform.structured.decompose %tiled_linalg_op : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
