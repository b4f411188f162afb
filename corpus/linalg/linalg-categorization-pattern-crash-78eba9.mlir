// RUN: mlir-opt %s --linalg-categorize-ops
//
// TITLE: LinalgCategorizationPattern: SIGSEGV for arith.divsi, linalg.generic (boolean)
// KIND: crash
// BLAME: linalg-categorize-ops: LinalgCategorizationPattern
// AFFECTS: 24.0.0git
// ORIGIN: linalg/morphing, seed 301, batch 167, case 503
// CAUSE: crash | LinalgCategorizationPattern | needs=boolean ops=linalg.structured | SIGSEGV
// FORMAT: 2
//
// SIGSEGV

#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<1xi1>, %arg2: tensor<1xi1>) -> tensor<1xi1> {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<1xi1>, tensor<1xi1>) outs(%arg2 : tensor<1xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    %1 = arith.divsi %in_0, %in : i1
    linalg.yield %1 : i1
  } -> tensor<1xi1>
  return %0 : tensor<1xi1>
}
