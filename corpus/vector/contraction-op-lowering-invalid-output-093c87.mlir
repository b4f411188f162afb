// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: ContractionOpLowering: invalid output for vector.contract (rare-type)
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 61, batch 134, case 381
// CAUSE: invalid-output | ContractionOpLowering | needs=rare-type ops=vector.contract | 'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat
// FORMAT: 2
//
// 'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x1xi0>, %arg1: vector<[3]x1xi0>, %arg2: vector<1x[3]xi0>) -> vector<1x[3]xi0> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<1x1xi0>, vector<[3]x1xi0> into vector<1x[3]xi0>
    return %0 : vector<1x[3]xi0>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
    } : !transform.any_op
    transform.yield 
  }
}
