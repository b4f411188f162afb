// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: BubbleUpPackThroughPadOp: invalid output for linalg.pack, tensor.empty, tensor.pad (encoding)
// KIND: invalid-output
// BLAME: apply_patterns.linalg.data_layout_propagation: BubbleUpPackThroughPadOp
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 3, batch 228, case 1070
// CAUSE: invalid-output | BubbleUpPackThroughPadOp | needs=encoding untested=unit-dim ops=linalg.pack,tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<1x5xi32>') doesn't match function result type ('tensor<1x5xi32, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<5xi32, "layout">, %arg1: i32) -> tensor<1x5xi32, "layout"> {
    %padded = tensor.pad %arg0 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : i32
    } : tensor<5xi32, "layout"> to tensor<5xi32, "layout">
    %0 = tensor.empty() : tensor<1x5xi32, "layout">
    %pack = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [5] into %0 : tensor<5xi32, "layout"> -> tensor<1x5xi32, "layout">
    return %pack : tensor<1x5xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.data_layout_propagation
    } : !transform.any_op
    transform.yield 
  }
}
