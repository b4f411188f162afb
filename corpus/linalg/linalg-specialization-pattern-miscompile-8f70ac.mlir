// RUN: mlir-opt %s --linalg-specialize-generic-ops | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: wrong result for arith.addi, linalg.generic (boolean)
// KIND: miscompile
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 24.0.0git
// ORIGIN: linalg/morphing, seed 1, batch 4, case 253
// CAUSE: miscompile | LinalgSpecializationPattern | needs=boolean ops=arith.addi,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xi1> = [1, 1]
// input %arg1: tensor<2x1xi1> = [[1], [1]]
// input %arg2: tensor<2xi1> = [1, 1]
// expected result 0 = [0, 0]
// actual   result 0 = [1, 1]
// first difference at [0]: expected 0, actual 1

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0, 0)>
func.func @f(%arg0: tensor<2xi1>, %arg1: tensor<2x1xi1>, %arg2: tensor<2xi1>) -> tensor<2xi1> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xi1>, tensor<2x1xi1>) outs(%arg2 : tensor<2xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    %1 = arith.addi %in, %in_0 : i1
    linalg.yield %1 : i1
  } -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// WITNESS: mlir-opt %s --linalg-specialize-generic-ops
//| //
//| // TITLE: LinalgSpecializationPattern: SIGSEGV for arith.maxui, linalg.generic (boolean)
//| // KIND: crash
//| // BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
//| // AFFECTS: 24.0.0git
//| // ORIGIN: linalg/morphing, seed 1, batch 57, case 241
//| // CAUSE: crash | LinalgSpecializationPattern | needs=boolean ops=linalg.structured | SIGSEGV
//| // FORMAT: 2
//| //
//| // SIGSEGV
//|
//| #map = affine_map<(d0) -> (d0)>
//| func.func @f(%arg0: tensor<2xi1>, %arg1: tensor<2xi1>) -> tensor<2xi1> {
//|   %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %arg1 : tensor<2xi1>, tensor<2xi1>) outs(%arg0 : tensor<2xi1>) {
//|   ^bb0(%in: i1, %in_0: i1, %out: i1):
//|     %1 = arith.maxui %in_0, %in : i1
//|     linalg.yield %1 : i1
//|   } -> tensor<2xi1>
//|   return %0 : tensor<2xi1>
//| }
