// RUN: mlir-opt %s --linalg-morph-ops=generic-to-named | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: new undefined behaviour for arith.addi, arith.muli, linalg.generic
// KIND: miscompile
// BLAME: linalg-morph-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8
// ORIGIN: linalg/morphing, seed 5, batch 57, case 660
// OUTPUT: 22.1.8=1367261b
// CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing untested=dynamic-size ops=arith.muli,linalg.reduction,linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.matmul gets sizes 6 and 3, which have to be equal
// input %arg0: tensor<?x?xi32> = [[2, 3, 1, 3, -2, -4], [-4, -1, 4, -4, -2, 1], [-1, 4, 0, 1, -2, 1]]
// input %arg1: tensor<?x2xi32> = [[-3, 0], [-1, 0], [2, -3]]
// input %arg2: tensor<?x2xi32> = [[2, -2], [-4, 4], [0, -1], [-4, 0], [-1, -4], [-3, 4]]
// expected result 0 = [[-2, 1], [-4, -8], [-7, -1], [-7, -3], [3, 2], [10, 1]]

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<?x?xi32>, %arg1: tensor<?x2xi32>, %arg2: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<?x?xi32>, tensor<?x2xi32>) outs(%arg2 : tensor<?x2xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %1 = arith.muli %in_0, %in : i32
    %2 = arith.addi %1, %out : i32
    linalg.yield %2 : i32
  } -> tensor<?x2xi32>
  return %0 : tensor<?x2xi32>
}

// WITNESS: mlir-opt %s --linalg-specialize-generic-ops | mlir-difftest compare %s -
//| //
//| // TITLE: LinalgSpecializationPattern: new undefined behaviour for arith.addi, arith.divui, arith.muli, linalg.generic
//| // KIND: miscompile
//| // BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/linalg, seed 51, batch 63, case 98
//| // OUTPUT: 22.1.8 with assertions=535f64c1, 22.1.8=535f64c1
//| // CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing ops=linalg.reduction,linalg.structured,math.ctpop | undefined
//| // CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing untested=permutation ops=linalg.reduction,linalg.structured,math.ctpop | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divui divides by zero
//| // input %arg0: tensor<2x2x1xi32> = [[[2], [3]], [[1], [3]]]
//| // input %arg1: tensor<2x1x2xi32> = [[[-2, -4]], [[-4, -1]]]
//| // input %arg2: tensor<2x2x2xi32> = [[[4, -4], [-2, 1]], [[-1, 4], [0, 1]]]
//| // input %arg3: tensor<2x2x2xi32> = [[[-2, 1], [-3, 0]], [[-1, 0], [2, -3]]]
//| // input %arg4: tensor<2x2x2xi32> = [[[2, -2], [-4, 4]], [[0, -1], [-4, 0]]]
//| // expected result 0 = [[[1, 1], [1, 0]], [[0, 1431655765], [1, 0]]]
//|
//| #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
//| #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
//| #map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
//| #map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//| func.func @f(%arg0: tensor<2x2x1xi32>, %arg1: tensor<2x1x2xi32>, %arg2: tensor<2x2x2xi32>, %arg3: tensor<2x2x2xi32>, %arg4: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
//|   %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x1xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<2x2x2xi32>) {
//|   ^bb0(%in: i32, %in_0: i32, %out: i32):
//|     %2 = math.ctpop %in : i32
//|     %3 = arith.muli %in_0, %2 : i32
//|     %4 = arith.addi %out, %3 : i32
//|     linalg.yield %4 : i32
//|   } -> tensor<2x2x2xi32>
//|   %1 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %0 : tensor<2x2x2xi32>, tensor<2x2x2xi32>) outs(%arg3 : tensor<2x2x2xi32>) {
//|   ^bb0(%in: i32, %in_0: i32, %out: i32):
//|     %2 = arith.divui %in, %in_0 : i32
//|     linalg.yield %2 : i32
//|   } -> tensor<2x2x2xi32>
//|   return %1 : tensor<2x2x2xi32>
//| }
