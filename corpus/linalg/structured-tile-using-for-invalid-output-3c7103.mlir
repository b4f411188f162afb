// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_using_for: invalid output for linalg.generic (computed-index, zero-dim)
// KIND: invalid-output
// BLAME: structured.tile_using_for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 34, case 285
// CAUSE: invalid-output | structured.tile_using_for | needs=computed-index,zero-dim ops=linalg.structured | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 1 is out-of-bounds: 0 >= 0

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1 mod 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x0xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<1x0xi32>) outs(%arg2 : tensor<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [2, 0] interchange = [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
