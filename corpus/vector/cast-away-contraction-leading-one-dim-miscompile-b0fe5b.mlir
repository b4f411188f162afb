// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: CastAwayContractionLeadingOneDim: wrong result for vector.contract (scalable)
// KIND: miscompile
// BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayContractionLeadingOneDim
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 114, case 258
// OUTPUT: 22.1.8 with assertions=0cbc9099, 22.1.8=0cbc9099
// CAUSE: miscompile | CastAwayContractionLeadingOneDim | needs=scalable ops=vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]x[1]x1xi8> = [[[3], [2]], [[0], [2]]]
// input %arg1: vector<[1]x[1]xi8> = [[3, 4], [-2, -3]]
// input %arg2: vector<[1]x1xi32> = [[-2], [-2]]
// expected result 0 = [[7], [-12]]
// actual   result 0 = [[15], [15]]
// first difference at [0, 0]: expected 7, actual 15

#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<[1]x[1]x1xi8>, %arg1: vector<[1]x[1]xi8>, %arg2: vector<[1]x1xi32>) -> vector<[1]x1xi32> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<[1]x[1]x1xi8>, vector<[1]x[1]xi8> into vector<[1]x1xi32>
    return %0 : vector<[1]x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield 
  }
}
