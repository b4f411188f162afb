// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: ContractionOpLowering: invalid output for vector.contract (scalable)
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/vector-lowering, seed 7, batch 167, case 994
// CAUSE: invalid-output | ContractionOpToOuterProductOpLowering | needs=scalable ops=vector.contract | 'vector.outerproduct' op expected either both or only #N operand dim to be scalable
// CAUSE: invalid-output | ContractionOpLowering | needs=scalable ops=vector.contract | 'vector.outerproduct' op expected either both or only #N operand dim to be scalable
// FORMAT: 2
//
// 'vector.outerproduct' op expected either both or only #2 operand dim to be scalable

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<[1]x1xi32>, %arg1: vector<2x1xi32>, %arg2: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<[1]x1xi32>, vector<2x1xi32> into vector<[1]x2xi32>
    return %0 : vector<[1]x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction
    } : !transform.any_op
    transform.yield 
  }
}
