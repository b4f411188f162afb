// RUN: mlir-opt %s --linalg-categorize-ops | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: LinalgCategorizationPattern: wrong result for arith.addi, arith.muli, linalg.generic, math.absi
// KIND: miscompile
// BLAME: linalg-categorize-ops: LinalgCategorizationPattern
// AFFECTS: 24.0.0git
// ORIGIN: linalg/morphing, seed 301, batch 167, case 466
// CAUSE: miscompile | LinalgCategorizationPattern | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured,math.absi | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xi8> = [2, -2]
// input %arg1: tensor<2xi8> = [0, 2]
// input %arg2: tensor<i8> = -2
// expected result 0 = 2
// actual   result 0 = -6

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<i8>) -> tensor<i8> {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xi8>, tensor<2xi8>) outs(%arg2 : tensor<i8>) {
  ^bb0(%in: i8, %in_0: i8, %out: i8):
    %1 = arith.muli %in, %in_0 : i8
    %2 = math.absi %1 : i8
    %3 = arith.addi %out, %2 : i8
    linalg.yield %3 : i8
  } -> tensor<i8>
  return %0 : tensor<i8>
}

// WITNESS: mlir-opt %s --linalg-categorize-ops | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: LinalgCategorizationPattern: wrong result for arith.addi, arith.muli, linalg.generic, math.absi (negative-value)
//| // KIND: miscompile
//| // BLAME: linalg-categorize-ops: LinalgCategorizationPattern
//| // AFFECTS: 24.0.0git
//| // ORIGIN: linalg/morphing, seed 301, batch 167, case 467
//| // CAUSE: miscompile | LinalgCategorizationPattern | needs=negative-value ops=linalg.reduction,linalg.structured,math.absi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2x2x2xi8> = [[[-3, 0], [-1, 0]], [[4, -4], [3, 2]]]
//| // input %arg1: tensor<2x2xi8> = [[0, -4], [-2, -4]]
//| // expected result 0 = [[0, -4], [-26, -18]]
//| // actual   result 0 = [[0, -4], [6, -18]]
//| // first difference at [1, 0]: expected -26, actual 6
//|
//| #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//| #map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
//| #map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
//| func.func @f(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2xi8>) -> tensor<2x2xi8> {
//|   %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2xi8>, tensor<2x2xi8>) outs(%arg1 : tensor<2x2xi8>) {
//|   ^bb0(%in: i8, %in_0: i8, %out: i8):
//|     %1 = math.absi %in : i8
//|     %2 = arith.muli %in_0, %1 : i8
//|     %3 = arith.addi %out, %2 : i8
//|     linalg.yield %3 : i8
//|   } -> tensor<2x2xi8>
//|   return %0 : tensor<2x2xi8>
//| }
