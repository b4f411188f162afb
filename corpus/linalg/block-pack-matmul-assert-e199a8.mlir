// RUN: mlir-opt %s '--linalg-block-pack-matmul=block-factors=2,2,2 mnk-order=2,0,1 rhs-transpose-outer-blocks=true'
//
// TITLE: BlockPackMatmul: assertion '!empty()' in llvm::SmallVectorTemplateCommon::back for arith.addi, arith.muli, linalg.matmul
// KIND: assert
// BLAME: linalg-block-pack-matmul: BlockPackMatmul
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/rewriting, seed 1, batch 120, case 675
// CAUSE: assert | BlockPackMatmul | needs=nothing ops=linalg.reduction,linalg.structured | assertion '!empty()' in llvm::SmallVectorTemplateCommon::back
// CAUSE: crash | BlockPackMatmul | needs=nothing ops=linalg.reduction,linalg.structured frame=AffineMap::getDimPosition | SIGSEGV in AffineMap::getDimPosition
// CAUSE: crash | BlockPackMatmul | needs=nothing ops=linalg.reduction,linalg.structured | SIGSEGV
// FORMAT: 2
//
// assertion '!empty()' in llvm::SmallVectorTemplateCommon::back

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg2, %arg0 : tensor<2x2xi8>, tensor<2xi8>) outs(%arg1 : tensor<2x2xi8>) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}
