// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: LinalgSpecializationPattern: invalid output for arith.addi, linalg.generic
// KIND: invalid-output
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 24.0.0git
// ORIGIN: linalg/morphing, seed 1, batch 41, case 603
// CAUSE: invalid-output | LinalgSpecializationPattern | needs=nothing ops=linalg.structured | 'linalg.elementwise' op expected indexing_map #N to have N dim(s) to match the number of loops
// FORMAT: 2
//
// 'linalg.elementwise' op expected indexing_map #0 to have 2 dim(s) to match the number of loops

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (0, d0)>
func.func @f(%arg0: i8, %arg1: tensor<2xi8>, %arg2: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg1 : tensor<2xi8>) outs(%arg2 : tensor<2x2xi8>) {
  ^bb0(%in: i8, %out: i8):
    %1 = arith.addi %arg0, %in : i8
    linalg.yield %1 : i8
  } -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}
