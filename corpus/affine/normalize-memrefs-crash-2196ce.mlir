// RUN: mlir-opt %s --normalize-memrefs
//
// TITLE: normalize-memrefs: SIGSEGV in affine::isValidSymbol for affine.load, memref.alloca, memref.load, memref.store
// KIND: crash
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/layouts, seed 1, batch 15, case 9
// CAUSE: crash | normalize-memrefs | needs=nothing untested=layout ops=memref.access,memref.alloc frame=affine::isValidSymbol | SIGSEGV in affine::isValidSymbol
// CAUSE: crash | normalize-memrefs | needs=nothing untested=layout ops=memref.access frame=affine::AffineApplyOp::create | SIGSEGV in affine::AffineApplyOp::create
// CAUSE: crash | normalize-memrefs | needs=nothing untested=layout ops=memref.access | SIGSEGV
// CAUSE: crash | normalize-memrefs | needs=nothing untested=layout ops=affine.access,memref.access,memref.alloc frame=affine::isValidSymbol | SIGSEGV in affine::isValidSymbol
// CAUSE: crash | normalize-memrefs | needs=nothing untested=layout ops=memref.access | SIGSEGV in affine::isValidSymbol
// FORMAT: 2
//
// SIGSEGV in affine::isValidSymbol

#map = affine_map<(d0, d1) -> (d0, d0 + d1)>
func.func private @g0(%arg0: memref<2x2xi8, #map>) -> i8 {
  %alloca = memref.alloca() : memref<memref<2x2xi8, #map>>
  memref.store %arg0, %alloca[] : memref<memref<2x2xi8, #map>>
  %0 = memref.load %alloca[] : memref<memref<2x2xi8, #map>>
  %1 = affine.load %0[0, 1] : memref<2x2xi8, #map>
  return %1 : i8
}
func.func @f(%arg0: memref<2x2xi8, #map>) -> i8 {
  %0 = call @g0(%arg0) : (memref<2x2xi8, #map>) -> i8
  return %0 : i8
}
