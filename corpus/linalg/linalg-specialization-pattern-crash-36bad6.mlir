// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: LinalgSpecializationPattern: SIGSEGV for arith.addi, linalg.generic
// KIND: crash
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 24.0.0git
// ORIGIN: linalg/morphing, seed 301, batch 74, case 123
// CAUSE: crash | LinalgSpecializationPattern | needs=nothing untested=rank-0 ops=linalg.structured | SIGSEGV
// FORMAT: 2
//
// SIGSEGV

#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<index>, %arg1: tensor<index>, %arg2: tensor<2xindex>) -> tensor<2xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<index>, tensor<index>) outs(%arg2 : tensor<2xindex>) {
  ^bb0(%in: index, %in_0: index, %out: index):
    %1 = arith.addi %in, %in_0 : index
    linalg.yield %1 : index
  } -> tensor<2xindex>
  return %0 : tensor<2xindex>
}
