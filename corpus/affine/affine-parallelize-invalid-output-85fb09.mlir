// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-parallelize{parallel-reductions}))'
//
// TITLE: affine-parallelize: invalid output for affine.for, arith.minsi
// KIND: invalid-output
// BLAME: affine-parallelize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 51, case 154
// CAUSE: invalid-output | affine-parallelize | needs=nothing ops=affine.for | 'affine.parallel' op result type cannot match reduction attribute
// FORMAT: 2
//
// 'affine.parallel' op result type cannot match reduction attribute

#map = affine_map<()[s0] -> (s0 + 2, 0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.for %arg2 = max #map()[%arg1] to 4 step 3 iter_args(%arg3 = %arg0) -> (index) {
    %1 = arith.minsi %arg3, %arg2 : index
    affine.yield %1 : index
  }
  return %0 : index
}
