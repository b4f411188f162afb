// RUN: mlir-opt %s --normalize-memrefs
//
// TITLE: normalize-memrefs: invalid output for memref.store
// KIND: invalid-output
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/layouts, seed 1, batch 15, case 164
// CAUSE: invalid-output | normalize-memrefs | needs=nothing untested=layout ops=memref.access | 'affine.apply' op operand #N must be variadic of T, but got 'memref<memref<NxiN, affine_map<(dN) -> (dN mod N, dN floordiv N)>>>'
// FORMAT: 2
//
// 'affine.apply' op operand #0 must be variadic of index, but got 'memref<memref<4xi8, affine_map<(d0) -> (d0 mod 3, d0 floordiv 3)>>>'

#map = affine_map<(d0) -> (d0 mod 3, d0 floordiv 3)>
func.func @f(%arg0: memref<4xi8, #map>, %arg1: memref<memref<4xi8, #map>>) {
  memref.store %arg0, %arg1[] : memref<memref<4xi8, #map>>
  return
}
