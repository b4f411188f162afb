// RUN: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries
//
// TITLE: one-shot-bufferize: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get (quantized)
// KIND: assert
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 31, batch 201, case 145
// CAUSE: assert | one-shot-bufferize | needs=quantized frame=bufferization::getMemRefTypeWithFullyDynamicLayout | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | one-shot-bufferize | needs=quantized | invalid memref element type
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

func.func @f(%arg0: tensor<!quant.uniform<i16:f32, 5.000000e-01>>) -> tensor<!quant.uniform<i16:f32, 5.000000e-01>> {
  return %arg0 : tensor<!quant.uniform<i16:f32, 5.000000e-01>>
}
