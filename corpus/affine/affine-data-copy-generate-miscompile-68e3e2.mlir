// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{generate-dma}))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.for, affine.load, arith.addi (loop-carried, unit-dim)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 41, batch 57, case 896
// OUTPUT: 22.1.8 with assertions=f02d4ccd, 22.1.8=f02d4ccd
// CAUSE: miscompile | affine-data-copy-generate | needs=loop-carried,unit-dim ops=affine.access,affine.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i8 = -3
// input %arg1: memref<2x1x3xi8> = [[[0, -1, 0]], [[4, -4, 3]]]
// expected result 0 = -3
// actual   result 0 = 13
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: i8, %arg1: memref<2x1x3xi8>) -> i8 {
  %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (i8) {
    %1 = affine.load %arg1[0, 0, %arg2] : memref<2x1x3xi8>
    %2 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg3) -> (i8) {
      %3 = affine.load %arg1[1, 0, %arg4] : memref<2x1x3xi8>
      %4 = affine.for %arg6 = 0 to 2 iter_args(%arg7 = %arg5) -> (i8) {
        %5 = arith.addi %arg7, %3 : i8
        affine.yield %5 : i8
      }
      affine.yield %4 : i8
    }
    affine.yield %2 : i8
  }
  return %0 : i8
}
