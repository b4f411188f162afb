// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.rewrite_in_destination_passing_style: invalid output for tensor.pad (zero-dim)
// KIND: invalid-output
// BLAME: structured.rewrite_in_destination_passing_style
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 31, batch 87, case 106
// CAUSE: invalid-output | structured.rewrite_in_destination_passing_style | needs=zero-dim untested=dynamic-size ops=tensor.pad | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 1 is out-of-bounds: 0 >= 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?x0x6xi8>, %arg1: i8) -> tensor<?x0x8xi8> {
    %padded = tensor.pad %arg0 low[0, 0, 2] high[1, 0, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg1 : i8
    } : tensor<?x0x6xi8> to tensor<?x0x8xi8>
    return %padded : tensor<?x0x8xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.pad">
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.op<"tensor.pad">) -> !transform.any_op
    transform.yield 
  }
}
