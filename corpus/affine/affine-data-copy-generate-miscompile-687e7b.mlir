// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' | mlir-difftest compare %s -
//
// TITLE: affine-data-copy-generate: wrong result for affine.for, affine.store, func.call (call)
// KIND: miscompile
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 19, case 794
// OUTPUT: 22.1.8 with assertions=4c28d236, 22.1.8=4c28d236
// CAUSE: miscompile | affine-data-copy-generate | needs=call ops=affine.access,affine.for,func.call | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: memref<1xi32> = [2]
// input %arg1: memref<2xi32> = [3, 1]
// input %arg2: i32 = 3
// expected %arg1 after the call = [3, 1]
// actual   %arg1 after the call = [-1, 1]
// first difference at [0]: expected 3, actual -1
// native execution: the output does not lower to LLVM and run

func.func private @g0(%arg0: memref<1xi32>, %arg1: memref<2xi32>) {
  return
}
func.func @f(%arg0: memref<1xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 1 {
    func.call @g0(%arg0, %arg1) : (memref<1xi32>, memref<2xi32>) -> ()
    affine.store %arg2, %arg1[0] : memref<2xi32>
  }
  return
}
