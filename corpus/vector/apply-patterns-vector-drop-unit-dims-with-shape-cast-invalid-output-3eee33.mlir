// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DropUnitDimFromElementwiseOps: invalid output for arith.extui, vector.contract (scalable, unit-dim)
// KIND: invalid-output
// BLAME: apply_patterns.vector.drop_unit_dims_with_shape_cast: DropUnitDimFromElementwiseOps
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 178, case 903
// CAUSE: invalid-output | DropUnitDimFromElementwiseOps | needs=scalable,unit-dim untested=mixed-types ops=vector.contract | 'vector.extract' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
// FORMAT: 2
//
// 'vector.extract' op inferred type(s) 'vector<[1]xi32>' are incompatible with return type(s) of operation 'vector<1xi32>'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x1xi32>, %arg1: vector<[1]x1xi8>, %arg2: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
    %0 = arith.extui %arg1 : vector<[1]x1xi8> to vector<[1]x1xi32>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %0, %arg2 : vector<2x1xi32>, vector<[1]x1xi32> into vector<[1]x2xi32>
    return %1 : vector<[1]x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.drop_unit_dims_with_shape_cast
    } : !transform.any_op
    transform.yield 
  }
}
