// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad_tiling_interface: invalid output for arith.maxsi, linalg.max (encoding)
// KIND: invalid-output
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/padding, seed 3, batch 63, case 351
// CAUSE: invalid-output | structured.pad_tiling_interface | needs=encoding ops=linalg.structured | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<3xi32>') doesn't match function result type ('tensor<3xi32, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3xi32, "layout">, %arg1: tensor<3xi32, "layout">) -> tensor<3xi32, "layout"> {
    %0 = linalg.max ins(%arg1, %arg0 : tensor<3xi32, "layout">, tensor<3xi32, "layout">) outs(%arg1 : tensor<3xi32, "layout">) -> tensor<3xi32, "layout">
    return %0 : tensor<3xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.max"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [2] pad_to_multiple_of : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
