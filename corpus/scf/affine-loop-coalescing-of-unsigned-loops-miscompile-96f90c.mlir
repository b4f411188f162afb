// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-coalescing: wrong result for scf.for
// KIND: miscompile
// BLAME: affine-loop-coalescing
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/loops, seed 4, batch 5, case 909
// OUTPUT: 22.1.8 with assertions=9cf91cb8, 22.1.8=9cf91cb8
// CAUSE: miscompile | affine-loop-coalescing | needs=nothing untested=unsigned ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = -1
// input %arg1: i8 = 127
// input %arg2: index = 1
// input %arg3: i8 = 3
// input %arg4: i8 = 15
// input %arg5: i8 = 2
// input %arg6: i8 = -4
// input %arg7: i8 = 4
// input %arg8: i8 = 1
// expected result 0 = -1
// actual   result 0 = 1
// native execution: confirms the wrong value

func.func @f(%arg0: index, %arg1: i8, %arg2: index, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: i8, %arg7: i8, %arg8: i8) -> index {
  %0:2 = scf.for unsigned %arg9 = %arg3 to %arg4 step %arg5 iter_args(%arg10 = %arg7, %arg11 = %arg0) -> (i8, index)  : i8 {
    %1:2 = scf.for unsigned %arg12 = %arg6 to %arg8 step %arg7 iter_args(%arg13 = %arg10, %arg14 = %arg11) -> (i8, index)  : i8 {
      scf.yield %arg1, %arg2 : i8, index
    }
    scf.yield %1#0, %1#1 : i8, index
  }
  return %0#1 : index
}
