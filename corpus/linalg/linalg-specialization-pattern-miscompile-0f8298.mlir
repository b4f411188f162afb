// RUN: mlir-opt %s --linalg-specialize-generic-ops | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: wrong result for arith.addf, arith.mulf, arith.negf, linalg.generic
// KIND: miscompile
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#197178
// ORIGIN: linalg/morphing, seed 1, batch 26, case 184
// OUTPUT: 22.1.8 with assertions=c4eb74af, 22.1.8=c4eb74af
// CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing ops=arith.mulf,linalg.reduction,linalg.structured | value
// CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing untested=rank-0 ops=arith.mulf,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: tensor<2x2xf32> = [[-2.0, -2.0], [0.0, 0.0]]
// input %arg2: tensor<2x2xf32> = [[1.0, 4.0], [-3.0, -4.0]]
// expected result 0 = [[-3.0, 0.0], [1.0, 0.0]]
// actual   result 0 = [[5.0, 8.0], [-7.0, -8.0]]
// first difference at [0, 0]: expected -3.0, actual 5.0

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %1 = arith.mulf %in, %in_0 : f32
    %2 = arith.negf %1 : f32
    %3 = arith.addf %2, %out : f32
    linalg.yield %3 : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
