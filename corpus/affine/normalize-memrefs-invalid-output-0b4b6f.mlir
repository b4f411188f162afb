// RUN: mlir-opt %s --normalize-memrefs
//
// TITLE: normalize-memrefs: invalid output for affine.store, memref.alloca (zero-dim)
// KIND: invalid-output
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 1, batch 81, case 148
// CAUSE: invalid-output | normalize-memrefs | needs=zero-dim untested=layout ops=affine.access,memref.alloc | 'memref.alloca' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'memref.alloca' op incorrect number of dynamic sizes, has 0, expected 2

#map = affine_map<(d0, d1) -> (d0, d0 + d1)>
func.func @f() {
  %c0 = arith.constant 0 : index
  %alloca = memref.alloca() : memref<0x2xindex, #map>
  affine.store %c0, %alloca[0, 0] : memref<0x2xindex, #map>
  return
}
