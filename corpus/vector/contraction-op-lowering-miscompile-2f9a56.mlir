// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: ContractionOpLowering: wrong result for vector.contract, vector.mask (mask)
// KIND: miscompile
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 338, case 927
// OUTPUT: 22.1.8 with assertions=6d234b89, 22.1.8=6d234b89
// CAUSE: miscompile | ContractionOpLowering | needs=mask untested=boolean ops=vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x2x1xi32> = [[[2], [3]], [[1], [3]]]
// input %arg1: vector<2x2x2xi32> = [[[-2, -4], [-4, -1]], [[4, -4], [-2, 1]]]
// input %arg2: vector<2x2x2x1xi1> = [[[[0], [1]], [[1], [1]]], [[[0], [0]], [[1], [0]]]]
// expected result 0 = [[[-2, -4], [2, 2]], [[10, -4], [7, 1]]]
// actual   result 0 = [[[-2, -4], [2, -1]], [[10, -1], [7, 1]]]
// first difference at [0, 1, 1]: expected 2, actual -1
// native execution: confirms the wrong value

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x2x1xi32>, %arg1: vector<2x2x2xi32>, %arg2: vector<2x2x2x1xi1>) -> vector<2x2x2xi32> {
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<2x2x1xi32>, vector<2x2x1xi32> into vector<2x2x2xi32> } : vector<2x2x2x1xi1> -> vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: ContractionOpLowering: invalid output for vector.contract, vector.mask (mask, unit-dim)
//| // KIND: invalid-output
//| // BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
//| // ORIGIN: linalg/vector-lowering, seed 1, batch 162, case 135
//| // CAUSE: invalid-output | ContractionOpLowering | needs=mask,unit-dim untested=boolean ops=vector.contract | 'vector.mask' op expects a 'T' mask for the maskable operation
//| // FORMAT: 2
//| //
//| // 'vector.mask' op expects a 'vector<1x2xi1>' mask for the maskable operation
//|
//| #map = affine_map<(d0, d1, d2) -> (d0, d2)>
//| #map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
//| #map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: vector<2x2xf32>, %arg1: vector<2x1xf32>, %arg2: vector<1x2xf32>, %arg3: vector<2x1x2xi1>) -> vector<1x2xf32> {
//|     %0 = vector.mask %arg3 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<2x2xf32>, vector<2x1xf32> into vector<1x2xf32> } : vector<2x1x2xi1> -> vector<1x2xf32>
//|     return %0 : vector<1x2xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.lower_contraction
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
