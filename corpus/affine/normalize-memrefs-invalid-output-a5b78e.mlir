// RUN: mlir-opt %s --normalize-memrefs
//
// TITLE: normalize-memrefs: invalid output for affine.if (conditional)
// KIND: invalid-output
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/layouts, seed 1, batch 51, case 887
// CAUSE: invalid-output | normalize-memrefs | needs=conditional untested=layout ops=affine.if | 'affine.yield' op types mismatch between yield op and its parent
// CAUSE: invalid-output | normalize-memrefs | needs=conditional,layout ops=affine.if | 'affine.yield' op types mismatch between yield op and its parent
// FORMAT: 2
//
// 'affine.yield' op types mismatch between yield op and its parent

#map = affine_map<(d0) -> (d0 + 2)>
#set = affine_set<()[s0] : (s0 - 1 >= 0)>
func.func private @g0(%arg0: memref<2xindex, #map>) -> memref<2xindex, #map> {
  %c0 = arith.constant 0 : index
  %0 = affine.if #set()[%c0] -> memref<2xindex, #map> {
    affine.yield %arg0 : memref<2xindex, #map>
  } else {
    affine.yield %arg0 : memref<2xindex, #map>
  }
  return %0 : memref<2xindex, #map>
}
