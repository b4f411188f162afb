// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.load, affine.store, arith.addi (loop-bound)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/forwarding, seed 44, batch 26, case 1
// OUTPUT: 22.1.8 with assertions=08d366c6, 22.1.8=08d366c6
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=call untested=rank-0 ops=affine.access,affine.for,func.call | value
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=loop-bound untested=rank-0 ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: i8 = 3
// input %arg1: memref<i8> = 2
// expected %arg1 after the call = 2
// actual   %arg1 after the call = 3
// native execution: confirms the wrong value

func.func private @g0(%arg0: memref<i8>) {
  %c1_i8 = arith.constant 1 : i8
  %0 = affine.load %arg0[] : memref<i8>
  %1 = arith.addi %0, %c1_i8 : i8
  affine.store %1, %arg0[] : memref<i8>
  return
}
func.func @f(%arg0: i8, %arg1: memref<i8>) {
  affine.for %arg2 = 0 to 0 {
    affine.store %arg0, %arg1[] : memref<i8>
    func.call @g0(%arg1) : (memref<i8>) -> ()
  }
  return
}
