// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-unroll: wrong result for affine.for, arith.addf
// KIND: miscompile
// BLAME: affine-loop-unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 39, case 6
// OUTPUT: 22.1.8 with assertions=e9e58b3d, 22.1.8=e9e58b3d
// CAUSE: miscompile | affine-loop-unroll | needs=nothing ops=affine.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 2.0
// input %arg1: index = 0
// expected result 0 = 2.0
// actual   result 0 = 4.0
// native execution: confirms the wrong value

#map = affine_map<()[s0] -> (s0 * 2)>
func.func @f(%arg0: f32, %arg1: index) -> f32 {
  %0 = affine.for %arg2 = 1 to #map()[%arg1] iter_args(%arg3 = %arg0) -> (f32) {
    %1 = arith.addf %arg3, %arg3 : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))' | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: affine-loop-unroll: wrong result for affine.for
//| // KIND: miscompile
//| // BLAME: affine-loop-unroll
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/affine-loops, seed 301, batch 185, case 74
//| // OUTPUT: 22.1.8 with assertions=0dab733c, 22.1.8=0dab733c
//| // CAUSE: miscompile | affine-loop-unroll | needs=nothing ops=affine.for | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: index = 4
//| // expected result 0 = 1
//| // actual   result 0 = 0
//|
//| func.func @f(%arg0: index) -> index {
//|   %0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0) -> (index) {
//|     %c6 = arith.constant 6 : index
//|     affine.yield %arg1 : index
//|   }
//|   return %0 : index
//| }
