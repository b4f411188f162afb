// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))'
//
// TITLE: affine-data-copy-generate: assertion 'filtered dynamic shapes above' in getFullMemRefAsRegion for affine.load, affine.store (zero-dim)
// KIND: assert
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/memory, seed 31, batch 91, case 44
// CAUSE: assert | affine-data-copy-generate | needs=zero-dim ops=affine.access frame=getFullMemRefAsRegion | assertion 'filtered dynamic shapes above' in getFullMemRefAsRegion
// FORMAT: 2
//
// assertion 'filtered dynamic shapes above' in getFullMemRefAsRegion

func.func @f(%arg0: memref<0xi8>, %arg1: index) {
  %0 = affine.load %arg0[0] : memref<0xi8>
  affine.store %0, %arg0[%arg1] : memref<0xi8>
  return
}
