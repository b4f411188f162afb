// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-unroll-jam: wrong result for affine.for, arith.addf
// KIND: miscompile
// BLAME: affine-loop-unroll-jam
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 3, batch 38, case 37
// OUTPUT: 22.1.8 with assertions=618b2da6, 22.1.8=618b2da6
// CAUSE: miscompile | affine-loop-unroll-jam | needs=nothing ops=affine.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 2.0
// expected result 0 = 16.0
// actual   result 0 = 8.0
// native execution: confirms the wrong value

func.func @f(%arg0: f32) -> f32 {
  %0 = affine.for %arg1 = 2 to 5 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = arith.addf %arg2, %arg2 : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}
