// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.lower_pack: Failed to infer result type(s): in arith::ConstantOp::build for linalg.pack (quantized)
// KIND: crash
// BLAME: structured.lower_pack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 17, case 346
// CAUSE: crash | structured.lower_pack | needs=quantized untested=unit-dim ops=linalg.pack frame=arith::ConstantOp::create | Failed to infer result type(s): in arith::ConstantOp::build
// CAUSE: crash | structured.lower_pack | needs=quantized untested=unit-dim ops=linalg.pack | Failed to infer result type(s):
// FORMAT: 2
//
// Failed to infer result type(s): in arith::ConstantOp::build

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2x2x!quant.uniform<i16:f32, 5.000000e-01>>, %arg1: tensor<1x2x2x1x!quant.uniform<i16:f32, 5.000000e-01>>) -> tensor<1x2x2x1x!quant.uniform<i16:f32, 5.000000e-01>> {
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1x2x2x!quant.uniform<i16:f32, 5.000000e-01>> -> tensor<1x2x2x1x!quant.uniform<i16:f32, 5.000000e-01>>
    return %pack : tensor<1x2x2x1x!quant.uniform<i16:f32, 5.000000e-01>>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
    %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield 
  }
}
