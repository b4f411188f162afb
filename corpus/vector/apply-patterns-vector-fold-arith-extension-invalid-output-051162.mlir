// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldArithExtIntoContractionOp: invalid output for arith.extf, vector.contract
// KIND: invalid-output
// BLAME: apply_patterns.vector.fold_arith_extension: FoldArithExtIntoContractionOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#221298
// ORIGIN: linalg/vector-lowering, seed 1, batch 60, case 1126
// CAUSE: invalid-output | FoldArithExtIntoContractionOp | needs=nothing untested=mixed-types ops=vector.contract | 'vector.contract' op failed to verify that lhs and rhs have same element type
// FORMAT: 2
//
// 'vector.contract' op failed to verify that lhs and rhs have same element type

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2xf16>, %arg1: vector<2x1xbf16>, %arg2: vector<1xf32>) -> vector<1xf32> {
    %0 = arith.extf %arg0 : vector<2xf16> to vector<2xf32>
    %1 = arith.extf %arg1 : vector<2x1xbf16> to vector<2x1xf32>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %0, %1, %arg2 : vector<2xf32>, vector<2x1xf32> into vector<1xf32>
    return %2 : vector<1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.fold_arith_extension
    } : !transform.any_op
    transform.yield 
  }
}
