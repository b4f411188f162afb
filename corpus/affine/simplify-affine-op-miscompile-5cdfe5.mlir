// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-simplify-min-max))' | mlir-difftest compare %s -
//
// TITLE: SimplifyAffineOp: wrong result for affine.apply, affine.max (semi-affine)
// KIND: miscompile
// BLAME: affine-simplify-min-max: SimplifyAffineOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/indexing, seed 1, batch 173, case 762
// OUTPUT: 22.1.8 with assertions=faed7be4, 22.1.8=faed7be4
// CAUSE: miscompile | SimplifyAffineOp | needs=semi-affine ops=affine.apply,affine.max | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 4
// input %arg1: index = 1
// expected result 0 = 4
// actual   result 0 = 2
// native execution: confirms the wrong value

#map = affine_map<(d0)[s0] -> (((d0 * s0) ceildiv s0) ceildiv s0)>
#map1 = affine_map<()[s0, s1] -> (s0, ((s1 floordiv 4 + 1) * 4) ceildiv 3)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.apply #map(%arg0)[%arg1]
  %1 = affine.max #map1()[%0, %arg1]
  return %1 : index
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-simplify-min-max))'
//| //
//| // TITLE: SimplifyAffineOp: assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast for affine.max (semi-affine)
//| // KIND: assert
//| // BLAME: affine-simplify-min-max: SimplifyAffineOp
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/indexing, seed 4, batch 35, case 862
//| // CAUSE: assert | SimplifyAffineOp | needs=semi-affine ops=affine.max frame=AffineExpr::operator+ | assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast
//| // CAUSE: crash | SimplifyAffineOp | needs=semi-affine ops=affine.max frame=getAffineBinaryOpExpr | SIGSEGV in getAffineBinaryOpExpr
//| // FORMAT: 2
//| //
//| // assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast
//|
//| #map = affine_map<(d0, d1)[s0] -> ((d0 + s0 floordiv s0 + s0) floordiv s0, s0 * 2)>
//| func.func @f(%arg0: index, %arg1: index) -> index {
//|   %0 = affine.max #map(%arg1, %arg0)[%arg1]
//|   return %0 : index
//| }
