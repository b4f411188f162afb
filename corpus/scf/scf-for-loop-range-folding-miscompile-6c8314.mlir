// RUN: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//
// TITLE: scf-for-loop-range-folding: wrong result for arith.addi, scf.for (extreme-value)
// KIND: miscompile
// BLAME: scf-for-loop-range-folding
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 11, batch 2, case 42
// OUTPUT: 22.1.8 with assertions=7b34facd, 22.1.8=7b34facd
// CAUSE: miscompile | scf-for-loop-range-folding | needs=extreme-value ops=arith.addi,scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i8 = 126
// input %arg1: i8 = -127
// expected result 0 = 1
// actual   result 0 = -2
// native execution: confirms the wrong value

func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %0 = scf.for unsigned %arg2 = %arg1 to %arg0 step %c1_i8 iter_args(%arg3 = %c1_i8) -> (i8)  : i8 {
    %1 = arith.addi %arg2, %arg1 : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// WITNESS: mlir-opt %s --scf-for-loop-range-folding | mlir-difftest compare %s -
//| //
//| // TITLE: scf-for-loop-range-folding: wrong result for arith.addi, arith.cmpi, arith.extui, scf.for
//| // KIND: miscompile
//| // BLAME: scf-for-loop-range-folding
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 41, batch 182, case 986
//| // OUTPUT: 22.1.8 with assertions=f6972ec3, 22.1.8=f6972ec3
//| // CAUSE: miscompile | scf-for-loop-range-folding | needs=nothing untested=boolean,odd-integer ops=arith.addi,scf.for | value
//| // FORMAT: 2
//| //
//| // result 1 has a wrong value
//| // input %arg0: i4 = 6
//| // input %arg1: i4 = 3
//| // input %arg2: i4 = -2
//| // input %arg3: i4 = 5
//| // input %arg4: i4 = 1
//| // input %arg5: i4 = -7
//| // expected result 1 = 1
//| // actual   result 1 = -7
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i4, %arg1: i4, %arg2: i4, %arg3: i4, %arg4: i4, %arg5: i4) -> (i4, i4) {
//|   %0:2 = scf.for %arg6 = %arg2 to %arg3 step %arg4 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i4, i4)  : i4 {
//|     %1 = arith.addi %arg6, %arg0 : i4
//|     %2 = arith.cmpi slt, %1, %arg7 : i4
//|     %3 = arith.extui %2 : i1 to i4
//|     scf.yield %arg7, %3 : i4, i4
//|   }
//|   return %arg1, %0#1 : i4, i4
//| }
