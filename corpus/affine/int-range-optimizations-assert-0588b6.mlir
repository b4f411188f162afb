// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(int-range-optimizations))'
//
// TITLE: int-range-optimizations: assertion 'Range should be contiguous for non-negative dividend' in intrange::inferAffineExpr for affine.apply, arith.select
// KIND: assert
// BLAME: int-range-optimizations
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#188842
// ORIGIN: linalg/indexing, seed 7, batch 111, case 714
// CAUSE: assert | int-range-optimizations | needs=nothing untested=boolean ops=affine.apply frame=intrange::inferAffineExpr | assertion 'Range should be contiguous for non-negative dividend' in intrange::inferAffineExpr
// FORMAT: 2
//
// assertion 'Range should be contiguous for non-negative dividend' in intrange::inferAffineExpr

#map = affine_map<()[s0] -> (s0 mod 8)>
func.func @f(%arg0: i1) -> index {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %0 = arith.select %arg0, %c1, %c8 : index
  %1 = affine.apply #map()[%0]
  return %1 : index
}
