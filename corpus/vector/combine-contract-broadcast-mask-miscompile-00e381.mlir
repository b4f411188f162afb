// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: CombineContractBroadcastMask: wrong result for vector.broadcast, vector.contract (combining-kind)
// KIND: miscompile
// BLAME: apply_patterns.vector.reduction_to_contract: CombineContractBroadcastMask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 131, case 368
// OUTPUT: 22.1.8 with assertions=e0299aa3, 22.1.8=e0299aa3
// CAUSE: miscompile | CombineContractBroadcastMask | needs=combining-kind ops=vector.broadcast,vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x1xi8> = [[-3], [0]]
// input %arg1: vector<2xi8> = [-1, 0]
// input %arg2: vector<1xi8> = [4]
// expected result 0 = [4]
// actual   result 0 = [7]
// first difference at [0]: expected 4, actual 7
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x1xi8>, %arg1: vector<2xi8>, %arg2: vector<1xi8>) -> vector<1xi8> {
    %0 = vector.broadcast %arg1 : vector<2xi8> to vector<1x2xi8>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxui>} %arg0, %0, %arg2 : vector<2x1xi8>, vector<1x2xi8> into vector<1xi8>
    return %1 : vector<1xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.yield 
  }
}
