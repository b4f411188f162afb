// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-simplify-min-max))'
//
// TITLE: SimplifyAffineMaxOp: assertion 'expected Integer constant' in ValueBoundsConstraintSet::getExpr for affine.linearize_index, affine.max, ub.poison (poison)
// KIND: assert
// BLAME: affine-simplify-min-max: SimplifyAffineMaxOp
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/indexing, seed 1, batch 184, case 461
// CAUSE: assert | SimplifyAffineMaxOp | needs=poison ops=affine.linearize_index,affine.max frame=ValueBoundsConstraintSet::getExpr | assertion 'expected Integer constant' in ValueBoundsConstraintSet::getExpr
// FORMAT: 2
//
// assertion 'expected Integer constant' in ValueBoundsConstraintSet::getExpr

#map = affine_map<(d0)[s0] -> ((d0 + s0) mod 2 + s0 mod 3, 0)>
func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index disjoint [%arg1, %0, %arg0] by (2, 4) : index
  %2 = affine.max #map(%arg2)[%1]
  return %2 : index
}
