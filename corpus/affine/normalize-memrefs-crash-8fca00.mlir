// RUN: mlir-opt %s --normalize-memrefs
//
// TITLE: normalize-memrefs: SIGSEGV for affine.load, memref.load (alias)
// KIND: crash
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/layouts, seed 1, batch 15, case 24
// CAUSE: crash | normalize-memrefs | needs=alias ops=affine.access | SIGSEGV
// CAUSE: crash | normalize-memrefs | needs=alias ops=affine.access frame=libMLIR.so.22.1+59e | SIGSEGV
// FORMAT: 2
//
// SIGSEGV

#map = affine_map<(d0) -> (d0 + 2)>
func.func @f(%arg0: memref<memref<3xi32, #map>>) -> i32 {
  %0 = memref.load %arg0[] : memref<memref<3xi32, #map>>
  %1 = affine.load %0[0] : memref<3xi32, #map>
  return %1 : i32
}
