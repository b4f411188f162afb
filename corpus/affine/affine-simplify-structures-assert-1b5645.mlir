// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-simplify-structures))'
//
// TITLE: affine-simplify-structures: assertion 'flattening unimplemented for semi-affine integer sets' in FlatLinearValueConstraints::FlatLinearValueConstraints for affine.if
// KIND: assert
// BLAME: affine-simplify-structures
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/affine-loops, seed 1, batch 179, case 268
// CAUSE: assert | affine-simplify-structures | needs=nothing ops=affine.if frame=FlatLinearValueConstraints::FlatLinearValueConstraints | assertion 'flattening unimplemented for semi-affine integer sets' in FlatLinearValueConstraints::FlatLinearValueConstraints
// FORMAT: 2
//
// assertion 'flattening unimplemented for semi-affine integer sets' in FlatLinearValueConstraints::FlatLinearValueConstraints

#set = affine_set<()[s0] : ((s0 * 2) ceildiv s0 == 0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.if #set()[%arg0] -> index {
    affine.yield %arg0 : index
  } else {
    affine.yield %arg0 : index
  }
  return %0 : index
}
