// RUN: mlir-opt %s --linalg-morph-ops=generic-to-named | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: wrong result for arith.addi, arith.extui, arith.muli, linalg.generic (negative-value)
// KIND: miscompile
// BLAME: linalg-morph-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/morphing, seed 21, batch 52, case 383
// OUTPUT: 22.1.8 with assertions=9e6f2c71, 22.1.8=9e6f2c71
// CAUSE: miscompile | LinalgSpecializationPattern | needs=computed-index,negative-value,permutation untested=mixed-types,unit-dim ops=arith.muli,linalg.reduction,linalg.structured | value
// CAUSE: miscompile | LinalgSpecializationPattern | needs=negative-value untested=computed-index,mixed-types,permutation,unit-dim ops=arith.muli,linalg.reduction,linalg.structured | value
// CAUSE: miscompile | LinalgSpecializationPattern | needs=negative-value,permutation untested=computed-index,mixed-types,unit-dim ops=arith.muli,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2x5x2xi8> = [[[[-3, 0], [-1, 0], [4, -4], [3, 2], [0, -4]], [[-2, -4], [3, 2], [0, -4], [-2, 4], [-4, 1]]]]
// input %arg1: tensor<1x2x2xi8> = [[[-4, 1], [3, 2]]]
// input %arg2: tensor<1x2x2x2xi32> = [[[[2, -2], [-4, 4]], [[0, -1], [-4, 0]]]]
// expected result 0 = [[[[63770, 502], [1004, 760]], [[64008, 755], [752, 254]]]]
// actual   result 0 = [[[[26, -10], [-20, -8]], [[8, -13], [-16, -2]]]]
// first difference at [0, 0, 0, 0]: expected 63770, actual 26
// native execution: confirms the wrong value

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4, d2 * 2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @f(%arg0: tensor<1x2x5x2xi8>, %arg1: tensor<1x2x2xi8>, %arg2: tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x5x2xi8>, tensor<1x2x2xi8>) outs(%arg2 : tensor<1x2x2x2xi32>) {
  ^bb0(%in: i8, %in_0: i8, %out: i32):
    %1 = arith.extui %in : i8 to i32
    %2 = arith.extui %in_0 : i8 to i32
    %3 = arith.muli %1, %2 : i32
    %4 = arith.addi %out, %3 : i32
    linalg.yield %4 : i32
  } -> tensor<1x2x2x2xi32>
  return %0 : tensor<1x2x2x2xi32>
}
