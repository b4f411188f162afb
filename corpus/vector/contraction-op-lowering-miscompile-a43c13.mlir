// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: ContractionOpLowering: wrong result for vector.contract (scalable)
// KIND: miscompile
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 44, case 28
// OUTPUT: 22.1.8 with assertions=2c6f71da, 22.1.8=2c6f71da
// CAUSE: miscompile | ContractionOpLowering | needs=scalable ops=vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<1x[1]x[1]xi8> = [[[3, 2], [0, 2]]]
// input %arg1: vector<1x[1]x[1]xi8> = [[[3, 4], [-2, -3]]]
// input %arg2: vector<1x1xi8> = [[4]]
// expected result 0 = [[15]]
// actual   result 0 = [[21]]
// first difference at [0, 0]: expected 15, actual 21

#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x[1]x[1]xi8>, %arg1: vector<1x[1]x[1]xi8>, %arg2: vector<1x1xi8>) -> vector<1x1xi8> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<1x[1]x[1]xi8>, vector<1x[1]x[1]xi8> into vector<1x1xi8>
    return %0 : vector<1x1xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
    } : !transform.any_op
    transform.yield 
  }
}
