// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: ContractionOpToOuterProductOpLowering: invalid output for vector.contract
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpToOuterProductOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 19, case 395
// CAUSE: invalid-output | ContractionOpToOuterProductOpLowering | needs=nothing ops=vector.contract | 'arith.extsi' op operand #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.extsi' op operand #0 must be signless-fixed-width-integer-like, but got 'vector<2xindex>'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x2xindex>, %arg1: vector<2x2xi32>, %arg2: vector<2x1xindex>) -> vector<2x2xi32> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<2x1xindex>, vector<1x2xindex> into vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction
    } : !transform.any_op
    transform.yield 
  }
}
