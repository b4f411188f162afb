// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: FoldArithExtIntoContractionOp: wrong result for arith.extf, vector.contract (combining-kind)
// KIND: miscompile
// BLAME: apply_patterns.vector.fold_arith_extension: FoldArithExtIntoContractionOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 3, batch 272, case 413
// OUTPUT: 22.1.8 with assertions=22b785d4, 22.1.8=22b785d4
// CAUSE: miscompile | FoldArithExtIntoContractionOp | needs=combining-kind untested=mixed-types ops=vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x1xf16> = [[3.0], [-4.0]]
// input %arg1: f32 = 2.0
// expected result 0 = 16.0
// actual   result 0 = 27.0

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x1xf16>, %arg1: f32) -> f32 {
    %0 = arith.extf %arg0 : vector<2x1xf16> to vector<2x1xf32>
    %1 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"], kind = #vector.kind<maximumf>} %0, %0, %arg1 : vector<2x1xf32>, vector<2x1xf32> into f32
    return %1 : f32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.fold_arith_extension
    } : !transform.any_op
    transform.yield 
  }
}
