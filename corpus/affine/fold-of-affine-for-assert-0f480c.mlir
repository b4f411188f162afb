// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.for: assertion 'bound map has at least one result' in affine::AffineForOp::setLowerBound for affine.store
// KIND: assert
// BLAME: canonicalize: fold of affine.for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/affine-loops, seed 3, batch 65, case 777
// CAUSE: assert | fold of affine.for | needs=nothing untested=loop-bound ops=affine.access,affine.for frame=affine::AffineForOp::setLowerBound | assertion 'bound map has at least one result' in affine::AffineForOp::setLowerBound
// CAUSE: invalid-output | fold of affine.for | needs=nothing untested=loop-bound ops=affine.access,affine.for | 'affine.for' op expected lower bound map to have at least one result
// FORMAT: 2
//
// assertion 'bound map has at least one result' in affine::AffineForOp::setLowerBound

#map = affine_map<(d0) -> (d0 - 1, 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: i32) {
  affine.for %arg2 = 1 to 0 {
    affine.for %arg3 = max #map(%arg2) to 0 {
      affine.store %arg1, %arg0[0] : memref<1xi32>
    }
  }
  return
}
