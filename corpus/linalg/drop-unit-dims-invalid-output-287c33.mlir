// RUN: mlir-opt %s --linalg-fold-unit-extent-dims
//
// TITLE: DropUnitDims: invalid output for linalg.generic (layout)
// KIND: invalid-output
// BLAME: linalg-fold-unit-extent-dims: DropUnitDims
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/linalg, seed 1, batch 43, case 861
// CAUSE: invalid-output | DropUnitDims | needs=layout untested=unit-dim ops=linalg.reduction,linalg.structured | 'memref.collapse_shape' op expected collapsed type to be 'memref<T, strided<N, offset: N>>' but found 'T'
// FORMAT: 2
//
// 'memref.collapse_shape' op expected collapsed type to be 'memref<f32, strided<[], offset: 12>>' but found 'memref<f32>'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: memref<1x1x2xf32>, %arg1: memref<1x1xf32, strided<[3, 2], offset: 12>>) {
  linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : memref<1x1x2xf32>) outs(%arg1 : memref<1x1xf32, strided<[3, 2], offset: 12>>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %out : f32
  }
  return
}
