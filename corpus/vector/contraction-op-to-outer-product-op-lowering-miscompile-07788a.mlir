// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: ContractionOpToOuterProductOpLowering: wrong result for vector.contract, vector.mask (mask)
// KIND: miscompile
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpToOuterProductOpLowering
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 4, batch 299, case 738
// OUTPUT: 22.1.8 with assertions=5bd0d8f0, 22.1.8=5bd0d8f0
// CAUSE: miscompile | ContractionOpToOuterProductOpLowering | needs=mask untested=boolean ops=vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<3x2xi64> = [[-3, -2], [-1, -1], [1, -3]]
// input %arg1: vector<2x2xi64> = [[3, -4], [-4, 4]]
// input %arg2: vector<2x2x3xi1> = [[[0, 1, 0], [1, 1, 1]], [[0, 0, 1], [0, 1, 1]]]
// input %arg3: vector<2x3xi64> = [[-2, -2, 1], [-2, 3, 4]]
// expected result 0 = [[1, 1], [3, 13]]
// actual   result 0 = [[1, 7], [-8, 13]]
// first difference at [0, 1]: expected 1, actual 7

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<3x2xi64>, %arg1: vector<2x2xi64>, %arg2: vector<2x2x3xi1>, %arg3: vector<2x3xi64>) -> vector<2x2xi64> {
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<xor>} %arg0, %arg3, %arg1 : vector<3x2xi64>, vector<2x3xi64> into vector<2x2xi64> } : vector<2x2x3xi1> -> vector<2x2xi64>
    return %0 : vector<2x2xi64>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction
    } : !transform.any_op
    transform.yield 
  }
}
