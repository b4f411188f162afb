// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.for: assertion 'bound map has at least one result' in affine::AffineForOp::setUpperBound for vector.print
// KIND: assert
// BLAME: canonicalize: fold of affine.for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/affine-loops, seed 2, batch 279, case 846
// CAUSE: assert | fold of affine.for | needs=nothing ops=affine.for frame=affine::AffineForOp::setUpperBound | assertion 'bound map has at least one result' in affine::AffineForOp::setUpperBound
// CAUSE: invalid-output | fold of affine.for | needs=nothing ops=affine.for | 'affine.for' op expected upper bound map to have at least one result
// FORMAT: 2
//
// assertion 'bound map has at least one result' in affine::AffineForOp::setUpperBound

#map = affine_map<(d0) -> (d0 * 2 + 1)>
#map1 = affine_map<(d0) -> (-d0 + 1, 0)>
func.func @f() {
  affine.for %arg0 = 2 to 0 {
    affine.for %arg1 = #map(%arg0) to min #map1(%arg0) step 2 {
      vector.print %arg1 : index
    }
  }
  return
}
