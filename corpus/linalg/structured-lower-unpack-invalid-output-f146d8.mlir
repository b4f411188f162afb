// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.lower_unpack: invalid output for linalg.unpack
// KIND: invalid-output
// BLAME: structured.lower_unpack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/decomposing, seed 2, batch 127, case 2
// CAUSE: invalid-output | structured.lower_unpack | needs=nothing untested=unit-dim ops=linalg.unpack | slice along dimension N runs out-of-bounds: N >= N
// FORMAT: 2
//
// slice along dimension 1 runs out-of-bounds: 2 >= 1

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x1x1x3xi32>, %arg1: tensor<3x1x1xi32>) -> tensor<3x1x1xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [0] inner_tiles = [3] into %arg1 : tensor<1x1x1x3xi32> -> tensor<3x1x1xi32>
    return %unpack : tensor<3x1x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
    %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %0 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield 
  }
}
