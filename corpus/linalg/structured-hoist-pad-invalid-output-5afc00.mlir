// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.hoist_pad: invalid output for arith.addf, linalg.generic
// KIND: invalid-output
// BLAME: structured.hoist_pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 2, batch 144, case 39
// CAUSE: invalid-output | structured.hoist_pad | needs=nothing ops=linalg.reduction,linalg.structured | 'linalg.transpose' op dim(result, N) = N doesn't match dim(input, permutationN) = N
// FORMAT: 2
//
// 'linalg.transpose' op dim(result, 0) = 4 doesn't match dim(input, permutation[0]) = 2

#map = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3, d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x1x2x2xf32>, %arg1: tensor<1x1x2xf32>) -> tensor<1x1x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0 : tensor<1x1x2x2xf32>) outs(%arg1 : tensor<1x1x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<1x1x2xf32>
    return %0 : tensor<1x1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops:4 = transform.structured.tile_using_for %0 tile_sizes [2, 4, 2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op {copy_back_op = "none", padding_dimensions = [0, 1, 2, 3]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %1 = transform.get_producer_of_operand %padded[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.hoist_pad %1 by 4 loops, transpose by [2, 0, 3, 1] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
