// RUN: mlir-opt %s --canonicalize=top-down=false
//
// TITLE: MulSIExtendedRHSOne: invalid output for arith.index_cast, arith.mulsi_extended
// KIND: invalid-output
// BLAME: canonicalize: MulSIExtendedRHSOne
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: arith/folding, seed 1, batch 291, case 552
// CAUSE: invalid-output | MulSIExtendedRHSOne | needs=nothing ops=arith.mulsi_extended | 'arith.index_cast' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.index_cast' op operand type 'i1' and result type 'i32' are cast incompatible

func.func @f(%arg0: index) -> i32 {
  %c1 = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %arg0, %c1 : index
  %0 = arith.index_cast %high : index to i32
  return %0 : i32
}

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: MulSIExtendedRHSOne: invalid output for arith.index_cast, arith.mulsi_extended, scf.for
//| // KIND: invalid-output
//| // BLAME: remove-dead-values: MulSIExtendedRHSOne
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/loops, seed 2, batch 83, case 1145
//| // CAUSE: invalid-output | MulSIExtendedRHSOne | needs=nothing ops=scf.for | 'arith.index_cast' op operand type 'T' and result type 'T' are cast incompatible
//| // FORMAT: 2
//| //
//| // 'arith.index_cast' op operand type 'i1' and result type 'i32' are cast incompatible
//|
//| func.func @f(%arg0: i32, %arg1: index, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
//|   %c1 = arith.constant 1 : index
//|   %0:2 = scf.for %arg5 = %arg2 to %arg3 step %arg4 iter_args(%arg6 = %arg4, %arg7 = %c1) -> (i32, index)  : i32 {
//|     scf.yield %arg0, %arg1 : i32, index
//|   }
//|   %low, %high = arith.mulsi_extended %c1, %0#1 : index
//|   %1 = arith.index_cast %high : index to i32
//|   return %1 : i32
//| }
