// RUN: mlir-opt %s --linalg-specialize-generic-ops | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: wrong result for arith.addi, arith.muli, linalg.generic (boolean)
// KIND: miscompile
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#198235
// ORIGIN: linalg/morphing, seed 1, batch 26, case 62
// OUTPUT: 22.1.8 with assertions=5bde5ae1, 22.1.8=5bde5ae1
// CAUSE: miscompile | LinalgSpecializationPattern | needs=boolean ops=arith.muli,linalg.reduction,linalg.structured | value
// CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing ops=arith.muli,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x1xi1> = [[1], [1]]
// input %arg1: tensor<1x2xi1> = [[1, 1]]
// input %arg2: tensor<2x2xi1> = [[1, 1], [1, 1]]
// expected result 0 = [[0, 0], [0, 0]]
// actual   result 0 = [[1, 1], [1, 1]]
// first difference at [0, 0]: expected 0, actual 1

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<2x1xi1>, %arg1: tensor<1x2xi1>, %arg2: tensor<2x2xi1>) -> tensor<2x2xi1> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x1xi1>, tensor<1x2xi1>) outs(%arg2 : tensor<2x2xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    %1 = arith.muli %in, %in_0 : i1
    %2 = arith.addi %out, %1 : i1
    linalg.yield %2 : i1
  } -> tensor<2x2xi1>
  return %0 : tensor<2x2xi1>
}
