// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: LinalgSpecializationPattern: invalid output for linalg.generic (dynamic-size)
// KIND: invalid-output
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/morphing, seed 1, batch 98, case 1162
// CAUSE: invalid-output | LinalgSpecializationPattern | needs=dynamic-size ops=linalg.structured | 'linalg.broadcast' op input dim N should match init dim N. input: N, init: N
// FORMAT: 2
//
// 'linalg.broadcast' op input dim 0 should match init dim 0. input: -9223372036854775808, init: 2

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<?xi32>) -> tensor<2x2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?xi32>) outs(%arg0 : tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
