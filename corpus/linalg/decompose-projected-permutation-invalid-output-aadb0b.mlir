// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: DecomposeProjectedPermutation: invalid output for linalg.generic (zero-dim)
// KIND: invalid-output
// BLAME: linalg-specialize-generic-ops: DecomposeProjectedPermutation
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 71, batch 115, case 385
// CAUSE: invalid-output | DecomposeProjectedPermutation | needs=zero-dim ops=linalg.structured | 'linalg.broadcast' op input dim N should match init dim N. input: N, init: N
// FORMAT: 2
//
// 'linalg.broadcast' op input dim 0 should match init dim 0. input: 0, init: 2

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<0xi32>, %arg2: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<0xi32>) outs(%arg2 : tensor<2x2xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
