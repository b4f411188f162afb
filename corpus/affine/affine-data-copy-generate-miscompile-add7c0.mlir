// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.load, affine.store, memref.reinterpret_cast (alias)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 19, case 724
// OUTPUT: 22.1.8 with assertions=1acb3fac, 22.1.8=1acb3fac
// CAUSE: miscompile | affine-data-copy-generate | needs=alias ops=affine.access,memref.reinterpret_cast | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<1xi32> = [4]
// input %arg1: i32 = 1
// expected result 0 = 1
// actual   result 0 = 4
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<1xi32>, %arg1: i32) -> i32 {
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1] : memref<1xi32> to memref<2xi32, strided<[1]>>
  affine.store %arg1, %arg0[0] : memref<1xi32>
  %0 = affine.load %reinterpret_cast[0] : memref<2xi32, strided<[1]>>
  return %0 : i32
}
