// RUN: mlir-opt %s --linalg-fold-unit-extent-dims | mlir-difftest compare %s -
//
// TITLE: DropUnitDims: new undefined behaviour for arith.addi, linalg.generic (computed-index, dynamic-size)
// KIND: miscompile
// BLAME: linalg-fold-unit-extent-dims: DropUnitDims
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/rewriting, seed 7, batch 48, case 125
// OUTPUT: 22.1.8 with assertions=1551419e, 22.1.8=1551419e
// CAUSE: miscompile | DropUnitDims | needs=computed-index,dynamic-size,unit-dim ops=linalg.reduction,linalg.structured | undefined
// CAUSE: miscompile | DropUnitDims | needs=computed-index,dynamic-size untested=unit-dim ops=linalg.reduction,linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.generic gets sizes 2 and 1, which have to be equal
// input %arg0: tensor<2xi32> = [2, 3]
// input %arg1: tensor<?xi32> = [1]
// input %arg2: tensor<1xi32> = [3]
// expected result 0 = [5]

#map = affine_map<(d0, d1) -> (d0 + d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<?xi32>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2xi32>, tensor<?xi32>) outs(%arg2 : tensor<1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %1 = arith.addi %out, %in : i32
    linalg.yield %1 : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
