// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: ContractionOpLowering: invalid output for vector.contract
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 81, case 916
// CAUSE: invalid-output | ContractionOpLowering | needs=nothing ops=vector.contract | 'arith.mulf' op operand #N must be floating-point-like, but got 'T'
// FORMAT: 2
//
// 'arith.mulf' op operand #0 must be floating-point-like, but got 'vector<2xindex>'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x2x2xindex>, %arg1: vector<2xindex>, %arg2: vector<1x2xindex>) -> vector<1x2xindex> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<1x2x2xindex>, vector<2xindex> into vector<1x2xindex>
    return %0 : vector<1x2xindex>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
    } : !transform.any_op
    transform.yield 
  }
}
