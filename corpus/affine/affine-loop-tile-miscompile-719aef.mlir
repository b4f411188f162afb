// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-sizes=2,1,3}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-tile: wrong result for affine.for, affine.load, arith.addi, memref.store (alias)
// KIND: miscompile
// BLAME: affine-loop-tile
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 31, batch 230, case 446
// OUTPUT: 22.1.8 with assertions=827136e5, 22.1.8=827136e5
// CAUSE: miscompile | affine-loop-tile | needs=alias ops=affine.access,affine.for,memref.subview | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<1x2xi32> = [[2, 3]]
// expected %arg0 after the call = [[17, 3]]
// actual   %arg0 after the call = [[14, 3]]
// first difference at [0, 0]: expected 17, actual 14
// native execution: confirms the wrong value

func.func @f(%arg0: memref<1x2xi32>) {
  %c0 = arith.constant 0 : index
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg0[0, %arg2] : memref<1x2xi32>
      %subview = memref.subview %arg0[0, 0] [1, 1] [1, 1] : memref<1x2xi32> to memref<1xi32, strided<[2]>>
      %1 = affine.load %subview[0] : memref<1xi32, strided<[2]>>
      %2 = arith.addi %1, %0 : i32
      memref.store %2, %subview[%c0] : memref<1xi32, strided<[2]>>
    }
  }
  return
}
