// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.vectorize: new poison for arith.divui, linalg.generic
// KIND: miscompile
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 1, batch 33, case 42
// OUTPUT: 22.1.8 with assertions=7433dde8, 22.1.8=7433dde8
// CAUSE: miscompile | structured.vectorize | needs=nothing ops=arith.divui,linalg.structured | poison
// FORMAT: 2
//
// new undefined behaviour: arith.divui depends on poison
// input %arg0: tensor<3x2xi32> = [[2, 3], [1, 3], [-2, -4]]
// input %arg1: tensor<3x2xi32> = [[-4, -1], [4, -4], [-2, 1]]
// expected result 0 = [[1, 1], [1, 1], [1, 1]]

#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3x2xi32>, %arg1: tensor<3x2xi32>) -> tensor<3x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<3x2xi32>, tensor<3x2xi32>) outs(%arg1 : tensor<3x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.divui %in, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<3x2xi32>
    return %0 : tensor<3x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled_linalg_op vector_sizes [2, 2] {vectorize_nd_extract} : !transform.any_op
    transform.yield 
  }
}
