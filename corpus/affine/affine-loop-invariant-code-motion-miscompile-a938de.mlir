// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.load, affine.store, arith.xori (alias)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/forwarding, seed 1, batch 28, case 663
// OUTPUT: 22.1.8 with assertions=90251408, 22.1.8=90251408
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=alias untested=rank-0 ops=affine.access,affine.for,memref.subview | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<i32> = 4
// input %arg1: i32 = 1
// expected %arg0 after the call = 4
// actual   %arg0 after the call = 5
// native execution: confirms the wrong value

func.func @f(%arg0: memref<i32>, %arg1: i32) {
  affine.for %arg2 = 0 to 2 {
    %0 = affine.load %arg0[] : memref<i32>
    %subview = memref.subview %arg0[] [] [] : memref<i32> to memref<i32, strided<[]>>
    %1 = arith.xori %arg1, %0 : i32
    affine.store %1, %subview[] : memref<i32, strided<[]>>
  }
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.load, affine.store, memref.cast (alias, loop-carried)
//| // KIND: miscompile
//| // BLAME: affine-loop-invariant-code-motion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/forwarding, seed 1, batch 50, case 669
//| // OUTPUT: 22.1.8 with assertions=96cee3b2, 22.1.8=96cee3b2
//| // CAUSE: miscompile | affine-loop-invariant-code-motion | needs=alias,loop-carried ops=affine.access,affine.for,memref.cast | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i8 = 1
//| // input %arg1: memref<2xi8> = [2, 3]
//| // input %arg2: i8 = 4
//| // expected result 0 = 4
//| // actual   result 0 = 2
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i8, %arg1: memref<2xi8>, %arg2: i8) -> i8 {
//|   %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg0) -> (i8) {
//|     %1 = affine.load %arg1[0] : memref<2xi8>
//|     %cast = memref.cast %arg1 : memref<2xi8> to memref<2xi8, strided<[?], offset: ?>>
//|     affine.store %arg2, %cast[0] : memref<2xi8, strided<[?], offset: ?>>
//|     affine.yield %1 : i8
//|   }
//|   return %0 : i8
//| }

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.load, affine.store, arith.addi (alias, computed-index)
//| // KIND: miscompile
//| // BLAME: affine-loop-invariant-code-motion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/forwarding, seed 1, batch 28, case 658
//| // OUTPUT: 22.1.8 with assertions=33da6666, 22.1.8=33da6666
//| // CAUSE: miscompile | affine-loop-invariant-code-motion | needs=alias,computed-index ops=affine.access,affine.for,memref.expand_shape | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<3xi32> = [2, 3, 1]
//| // input %arg1: i32 = 3
//| // expected %arg0 after the call = [2, 7, 4]
//| // actual   %arg0 after the call = [2, 4, 4]
//| // first difference at [1]: expected 7, actual 4
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: memref<3xi32>, %arg1: i32) {
//|   affine.for %arg2 = 0 to 2 {
//|     %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 3] : memref<3xi32> into memref<1x3xi32>
//|     %0 = affine.load %expand_shape[0, 2] : memref<1x3xi32>
//|     %1 = arith.addi %arg1, %0 : i32
//|     affine.store %1, %arg0[-%arg2 + 2] : memref<3xi32>
//|   }
//|   return
//| }
