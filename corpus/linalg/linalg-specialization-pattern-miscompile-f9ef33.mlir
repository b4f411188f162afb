// RUN: mlir-opt %s --linalg-specialize-generic-ops | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: wrong result for arith.select, linalg.generic
// KIND: miscompile
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 24.0.0git
// UPSTREAM: llvm/llvm-project#235340
// ORIGIN: linalg/morphing, seed 1, batch 18, case 332
// CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing untested=boolean ops=linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1xi1> = [0]
// input %arg1: tensor<1xi1> = [0]
// input %arg2: tensor<1xi1> = [1]
// input %arg3: tensor<1xi1> = [1]
// expected result 0 = [0]
// actual   result 0 = [1]
// first difference at [0]: expected 0, actual 1

#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<1xi1>, %arg2: tensor<1xi1>, %arg3: tensor<1xi1>) -> tensor<1xi1> {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1, %arg2 : tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) outs(%arg3 : tensor<1xi1>) {
  ^bb0(%in: i1, %in_0: i1, %in_1: i1, %out: i1):
    %1 = arith.select %in_1, %in_0, %in : i1
    linalg.yield %1 : i1
  } -> tensor<1xi1>
  return %0 : tensor<1xi1>
}
