// RUN: mlir-opt %s --linalg-fold-unit-extent-dims
//
// TITLE: DropUnitDims: invalid output for arith.addi, linalg.generic (computed-index)
// KIND: invalid-output
// BLAME: linalg-fold-unit-extent-dims: DropUnitDims
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 1, batch 49, case 435
// CAUSE: invalid-output | DropUnitDims | needs=computed-index untested=unit-dim ops=linalg.reduction,linalg.structured | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// CAUSE: invalid-output | DropUnitDims | needs=computed-index,unit-dim ops=linalg.reduction,linalg.structured | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.generic' op inferred input/output operand #2 has shape's dimension #0 to be 3, but found 2

#map = affine_map<(d0, d1) -> (d0 + d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<1xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<3xi32>, tensor<1xi32>) outs(%arg2 : tensor<2xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %1 = arith.addi %out, %in : i32
    linalg.yield %1 : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
