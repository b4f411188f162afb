// RUN: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//
// TITLE: scf-for-loop-range-folding: new undefined behaviour for arith.addi, scf.for (extreme-value)
// KIND: miscompile
// BLAME: scf-for-loop-range-folding
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 4, batch 12, case 535
// OUTPUT: 22.1.8 with assertions=3d2b5403, 22.1.8=3d2b5403
// CAUSE: miscompile | scf-for-loop-range-folding | needs=extreme-value ops=scf.for | undefined
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 2147483646
// input %arg1: i32 = -1
// input %arg2: i32 = 0
// input %arg3: i32 = 31
// input %arg4: i32 = 65536
// expected result 0 = -1
// actual   result 0 = 2147483646
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
  %0 = scf.for unsigned %arg5 = %arg2 to %arg3 step %arg4 iter_args(%arg6 = %arg0) -> (i32)  : i32 {
    %1 = arith.addi %arg5, %arg1 : i32
    scf.yield %1 : i32
  }
  return %0 : i32
}

// WITNESS: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//| //
//| // TITLE: scf-for-loop-range-folding: new undefined behaviour for arith.muli, scf.for
//| // KIND: miscompile
//| // BLAME: scf-for-loop-range-folding
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 11, batch 2, case 39
//| // OUTPUT: 22.1.8 with assertions=33fe8e44, 22.1.8=33fe8e44
//| // CAUSE: miscompile | scf-for-loop-range-folding | needs=nothing ops=scf.for | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: scf.for has a step that is not positive
//| // input %arg0: i8 = -103
//| // input %arg1: i32 = 19708881
//| // input %arg2: i32 = 596428527
//| // input %arg3: i32 = -39644550
//| // input %arg4: i32 = 1872077022
//| // expected result 0 = -103
//|
//| func.func @f(%arg0: i8, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i8 {
//|   %0:2 = scf.for %arg5 = %arg3 to %arg2 step %arg4 iter_args(%arg6 = %arg4, %arg7 = %arg0) -> (i32, i8)  : i32 {
//|     %1 = arith.muli %arg5, %arg1 : i32
//|     scf.yield %1, %arg0 : i32, i8
//|   }
//|   return %0#1 : i8
//| }

// WITNESS: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//| //
//| // TITLE: scf-for-loop-range-folding: new undefined behaviour for arith.muli, scf.for
//| // KIND: miscompile
//| // BLAME: scf-for-loop-range-folding
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 41, batch 90, case 425
//| // OUTPUT: 22.1.8 with assertions=aee23643, 22.1.8=aee23643
//| // CAUSE: miscompile | scf-for-loop-range-folding | needs=nothing ops=arith.muli,scf.for | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: scf.for has a step that is not positive
//| // input %arg0: index = 0
//| // input %arg1: index = -4611686018427387904
//| // input %arg2: index = 9223372036854775806
//| // input %arg3: index = 2
//| // expected result 0 = 2
//|
//| func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
//|   %0 = scf.for %arg4 = %arg2 to %arg1 step %arg3 iter_args(%arg5 = %arg3) -> (index) {
//|     %1 = arith.muli %arg4, %arg0 : index
//|     scf.yield %1 : index
//|   }
//|   return %0 : index
//| }
