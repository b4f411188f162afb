// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.lower_pack: invalid output for linalg.pack
// KIND: invalid-output
// BLAME: structured.lower_pack
// AFFECTS: 24.0.0git
// ORIGIN: linalg/decomposing, seed 1, batch 48, case 4
// CAUSE: invalid-output | structured.lower_pack | needs=nothing untested=dynamic-size,unit-dim ops=linalg.pack | specified type 'T' does not match the inferred type 'T'
// FORMAT: 2
//
// specified type 'tensor<?x2xi8>' does not match the inferred type 'tensor<4x2xi8>'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x2xi8>, %arg1: tensor<2x2x1x?xi8>) -> tensor<2x2x1x?xi8> {
    %c2 = arith.constant 2 : index
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [1, %c2] into %arg1 : tensor<4x2xi8> -> tensor<2x2x1x?xi8>
    return %pack : tensor<2x2x1x?xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
    %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield 
  }
}
