// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-unroll-jam: wrong result for affine.for, affine.load (loop-carried)
// KIND: miscompile
// BLAME: affine-loop-unroll-jam
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/affine-loops, seed 41, batch 80, case 250
// OUTPUT: 22.1.8 with assertions=609ca8f6, 22.1.8=609ca8f6
// CAUSE: miscompile | affine-loop-unroll-jam | needs=loop-carried ops=affine.access,affine.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i8 = -3
// input %arg1: memref<2xi8> = [0, -1]
// expected result 0 = -1
// actual   result 0 = 0
// native execution: confirms the wrong value

func.func @f(%arg0: i8, %arg1: memref<2xi8>) -> i8 {
  %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (i8) {
    %1 = affine.load %arg1[%arg2] : memref<2xi8>
    affine.yield %1 : i8
  }
  return %0 : i8
}
