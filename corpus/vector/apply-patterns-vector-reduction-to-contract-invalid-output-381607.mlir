// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: CombineContractBroadcastMask: invalid output for vector.broadcast, vector.contract
// KIND: invalid-output
// BLAME: apply_patterns.vector.reduction_to_contract: CombineContractBroadcastMask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 131, case 422
// CAUSE: invalid-output | CombineContractBroadcastMask | needs=nothing untested=unit-dim ops=vector.broadcast,vector.contract | 'vector.contract' op invalid accumulator/result vector shape
// FORMAT: 2
//
// 'vector.contract' op invalid accumulator/result vector shape

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x2xi8>, %arg1: i8, %arg2: vector<2xi8>) -> i8 {
    %0 = vector.broadcast %arg2 : vector<2xi8> to vector<1x2xi8>
    %1 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"], kind = #vector.kind<add>} %0, %arg0, %arg1 : vector<1x2xi8>, vector<1x2xi8> into i8
    return %1 : i8
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: CombineContractBroadcastMask: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.muli, vector.broadcast, vector.multi_reduction
//| // KIND: assert
//| // BLAME: apply_patterns.vector.reduction_to_contract: CombineContractBroadcastMask
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: linalg/vector-lowering, seed 21, batch 174, case 16
//| // CAUSE: assert | CombineContractBroadcastMask | needs=nothing untested=unit-dim ops=vector.broadcast,vector.contract | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // CAUSE: invalid-output | CombineContractBroadcastMask | needs=nothing untested=unit-dim ops=vector.broadcast,vector.contract | 'vector.contract' op invalid accumulator/result vector shape
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i8, %arg1: vector<2xi8>, %arg2: vector<1x1x2xi8>) -> i8 {
//|     %0 = vector.broadcast %arg1 : vector<2xi8> to vector<1x1x2xi8>
//|     %1 = arith.muli %0, %arg2 : vector<1x1x2xi8>
//|     %2 = vector.multi_reduction <add>, %1, %arg0 [0, 1, 2] : vector<1x1x2xi8> to i8
//|     return %2 : i8
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.reduction_to_contract
//|     } : !transform.any_op
//|     %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %1 {
//|       transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
