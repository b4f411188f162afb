// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_using_forall: invalid output for linalg.unpack (zero-dim)
// KIND: invalid-output
// BLAME: structured.tile_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 43, batch 81, case 16
// CAUSE: invalid-output | structured.tile_using_forall | needs=zero-dim untested=unit-dim ops=linalg.unpack | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 0 >= 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<0x1x1x1x2xi32>, %arg1: tensor<0x1x1xi32>) -> tensor<0x1x1xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0, 2] inner_tiles = [1, 2] into %arg1 : tensor<0x1x1x1x2xi32> -> tensor<0x1x1xi32>
    return %unpack : tensor<0x1x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %1 tile_sizes [0, 2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
