// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: new undefined behaviour for affine.for, arith.ceildivsi (zero)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 179, case 13
// OUTPUT: 22.1.8 with assertions=39ad0836, 22.1.8=39ad0836
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=zero ops=affine.for,arith.ceildivsi | undefined
// FORMAT: 2
//
// new undefined behaviour: arith.ceildivsi divides by zero
// input %arg0: i32 = 0
// input %arg1: i32 = 0
// input %arg2: i32 = 0
// expected result 0 = 0

func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %0 = affine.for %arg3 = 2 to 1 step 3 iter_args(%arg4 = %arg2) -> (i32) {
    %1 = arith.ceildivsi %arg0, %arg1 : i32
    affine.yield %1 : i32
  }
  return %0 : i32
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-loop-invariant-code-motion: new undefined behaviour for affine.for, arith.floordivsi, arith.index_cast
//| // KIND: miscompile
//| // BLAME: affine-loop-invariant-code-motion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/affine-loops, seed 13, batch 8, case 23
//| // OUTPUT: 22.1.8 with assertions=7df0779f, 22.1.8=7df0779f
//| // CAUSE: miscompile | affine-loop-invariant-code-motion | needs=nothing ops=affine.for,arith.floordivsi | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.floordivsi divides by zero
//| // input %arg0: index = 0
//| // input %arg1: index = 0
//| // input %arg2: i32 = 1
//| // input %arg3: i32 = 0
//| // expected result 0 = 1
//|
//| func.func @f(%arg0: index, %arg1: index, %arg2: i32, %arg3: i32) -> i32 {
//|   %0:2 = affine.for %arg4 = 1 to 1 step 3 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i32, i32) {
//|     %1 = arith.floordivsi %arg1, %arg0 : index
//|     %2 = arith.index_cast %1 : index to i32
//|     affine.yield %arg5, %2 : i32, i32
//|   }
//|   return %0#0 : i32
//| }
