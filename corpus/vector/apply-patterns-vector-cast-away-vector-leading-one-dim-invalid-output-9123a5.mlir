// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: CastAwayContractionLeadingOneDim: invalid output for vector.contract, vector.mask (mask)
// KIND: invalid-output
// BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayContractionLeadingOneDim
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 146, case 392
// CAUSE: invalid-output | CastAwayContractionLeadingOneDim | needs=mask untested=boolean,unit-dim ops=vector.contract | 'vector.mask' op expects a 'T' mask for the maskable operation
// FORMAT: 2
//
// 'vector.mask' op expects a 'vector<1x2xi1>' mask for the maskable operation

#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d3, d2, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x1x2xf32>, %arg1: vector<1x2x1x1xi1>, %arg2: vector<1x1x1xf32>, %arg3: vector<1x2x1xf32>) -> vector<1x1x2xf32> {
    %0 = vector.mask %arg1 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel", "parallel", "parallel"], kind = #vector.kind<add>} %arg2, %arg3, %arg0 : vector<1x1x1xf32>, vector<1x2x1xf32> into vector<1x1x2xf32> } : vector<1x2x1x1xi1> -> vector<1x1x2xf32>
    return %0 : vector<1x1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield 
  }
}
