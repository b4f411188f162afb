// RUN: mlir-opt %s --normalize-memrefs | mlir-difftest compare %s -
//
// TITLE: normalize-memrefs: wrong result for memref.cast, memref.store (alias)
// KIND: miscompile
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 41, batch 186, case 324
// OUTPUT: 22.1.8 with assertions=917d696c, 22.1.8=917d696c
// CAUSE: miscompile | normalize-memrefs | needs=alias untested=dynamic-size,layout ops=memref.access,memref.cast | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi32, strided<[2], offset: 3>> = [2, 3]
// input %arg1: i32 = 1
// expected %arg0 after the call = [1, 3]
// actual   %arg0 after the call = [2, 3]
// first difference at [0]: expected 1, actual 2

func.func @f(%arg0: memref<2xi32, strided<[2], offset: 3>>, %arg1: i32) {
  %c0 = arith.constant 0 : index
  %cast = memref.cast %arg0 : memref<2xi32, strided<[2], offset: 3>> to memref<?xi32, strided<[?], offset: ?>>
  memref.store %arg1, %cast[%c0] : memref<?xi32, strided<[?], offset: ?>>
  return
}
