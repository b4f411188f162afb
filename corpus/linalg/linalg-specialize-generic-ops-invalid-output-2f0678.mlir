// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: LinalgSpecializationPattern: invalid output for arith.addi, arith.muli, linalg.generic
// KIND: invalid-output
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 24.0.0git
// ORIGIN: linalg/morphing, seed 2, batch 184, case 1026
// CAUSE: invalid-output | LinalgSpecializationPattern | needs=nothing ops=arith.muli,linalg.reduction,linalg.structured | 'linalg.batch_matmul' op Invalid output map result dimension.
// FORMAT: 2
//
// 'linalg.batch_matmul' op Invalid output map result dimension.

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
func.func @f(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1x2x2xi32>, %arg2: tensor<1x2x1xi32>) -> tensor<1x2x1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1x2xi32>, tensor<1x2x2xi32>) outs(%arg2 : tensor<1x2x1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %1 = arith.muli %in, %in_0 : i32
    %2 = arith.addi %1, %out : i32
    linalg.yield %2 : i32
  } -> tensor<1x2x1xi32>
  return %0 : tensor<1x2x1xi32>
}
