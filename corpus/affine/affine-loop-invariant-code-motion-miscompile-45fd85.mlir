// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-invariant-code-motion: wrong result for affine.for, affine.load, affine.store, arith.addi (loop-bound)
// KIND: miscompile
// BLAME: affine-loop-invariant-code-motion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/forwarding, seed 3, batch 54, case 708
// OUTPUT: 22.1.8 with assertions=42b75176, 22.1.8=42b75176
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=nothing untested=loop-carried,rank-0 ops=affine.access,affine.for | value
// CAUSE: miscompile | affine-loop-invariant-code-motion | needs=loop-bound untested=rank-0 ops=affine.access,affine.for | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<i32, strided<[]>> = 4
// input %arg1: i32 = 1
// expected %arg0 after the call = 4
// actual   %arg0 after the call = 5
// native execution: confirms the wrong value

func.func @f(%arg0: memref<i32, strided<[]>>, %arg1: i32) {
  %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg0) -> (memref<i32, strided<[]>>) {
    affine.for %arg4 = 0 to 0 {
      %1 = affine.load %arg0[] : memref<i32, strided<[]>>
      %2 = arith.addi %arg1, %1 : i32
      affine.store %2, %arg3[] : memref<i32, strided<[]>>
    }
    affine.yield %arg3 : memref<i32, strided<[]>>
  }
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-loop-invariant-code-motion: new poison for affine.for, arith.divsi, ub.poison
//| // KIND: miscompile
//| // BLAME: affine-loop-invariant-code-motion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/affine-loops, seed 41, batch 208, case 384
//| // OUTPUT: 22.1.8 with assertions=d0eeb718, 22.1.8=d0eeb718
//| // CAUSE: miscompile | affine-loop-invariant-code-motion | needs=nothing untested=negative-value,poison ops=affine.for,arith.divsi | poison
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divsi depends on poison
//| // input %arg0: i32 = 3
//| // input %arg1: index = -4
//| // input %arg2: index = 2147483648
//| // input %arg3: i32 = -3
//| // input %arg4: i32 = -2
//| // expected result 0 = 3
//|
//| #map = affine_map<()[s0] -> (s0 + 1)>
//| func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: i32, %arg4: i32) -> i32 {
//|   %0:2 = affine.for %arg5 = -1 to #map()[%arg1] iter_args(%arg6 = %arg0, %arg7 = %arg0) -> (i32, i32) {
//|     %1 = ub.poison : index
//|     %2 = arith.divsi %arg2, %1 : index
//|     affine.yield %arg4, %arg3 : i32, i32
//|   }
//|   return %0#0 : i32
//| }
