// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_using_forall: invalid output for tensor.pad (encoding)
// KIND: invalid-output
// BLAME: structured.tile_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/layouts, seed 3, batch 89, case 179
// CAUSE: invalid-output | structured.tile_using_forall | needs=encoding untested=unit-dim ops=tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<4x2xi64>') doesn't match function result type ('tensor<4x2xi64, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x1xi64, "layout">, %arg1: i64) -> tensor<4x2xi64, "layout"> {
    %padded = tensor.pad %arg0 low[2, 1] high[1, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : i64
    } : tensor<1x1xi64, "layout"> to tensor<4x2xi64, "layout">
    return %padded : tensor<4x2xi64, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %1 tile_sizes [3, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
