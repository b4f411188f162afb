// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: CombineContractABTranspose: wrong result for vector.contract, vector.transpose (combining-kind)
// KIND: miscompile
// BLAME: apply_patterns.vector.reduction_to_contract: CombineContractABTranspose
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 44, case 286
// OUTPUT: 22.1.8 with assertions=8e0d8493, 22.1.8=8e0d8493
// CAUSE: miscompile | CombineContractABTranspose | needs=combining-kind ops=vector.contract,vector.transpose | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x1xf32> = [[-2.0], [4.0]]
// input %arg1: f32 = 2.0
// expected result 0 = 2.0
// actual   result 0 = 22.0
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x1xf32>, %arg1: f32) -> f32 {
    %0 = vector.transpose %arg0, [1, 0] : vector<2x1xf32> to vector<1x2xf32>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"], kind = #vector.kind<minnumf>} %arg0, %0, %arg1 : vector<2x1xf32>, vector<1x2xf32> into f32
    return %1 : f32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.yield 
  }
}
