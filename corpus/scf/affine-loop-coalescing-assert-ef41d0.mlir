// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))'
//
// TITLE: affine-loop-coalescing: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for scf.for
// KIND: assert
// BLAME: affine-loop-coalescing
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#181590, llvm/llvm-project#216903
// ORIGIN: linalg/loops, seed 2, batch 5, case 1
// CAUSE: assert | affine-loop-coalescing | needs=nothing ops=scf.for frame=getValueOrCreateConstantIntOp | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | affine-loop-coalescing | needs=nothing ops=scf.for frame=getValueOrCreateConstantIntOp | SIGSEGV in getValueOrCreateConstantIntOp
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: i32, %arg1: index, %arg2: i32, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> index {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %0:2 = scf.for %arg7 = %c0 to %c6 step %c0 iter_args(%arg8 = %arg6, %arg9 = %arg0) -> (index, i32) {
    %1:2 = scf.for %arg10 = %arg3 to %arg4 step %arg5 iter_args(%arg11 = %arg8, %arg12 = %arg9) -> (index, i32) {
      scf.yield %arg1, %arg2 : index, i32
    }
    scf.yield %1#0, %1#1 : index, i32
  }
  return %0#0 : index
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))'
//| //
//| // TITLE: affine-loop-coalescing: SIGSEGV in coalesceLoops for scf.for
//| // KIND: crash
//| // BLAME: affine-loop-coalescing
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
//| // UPSTREAM: llvm/llvm-project#216903
//| // ORIGIN: linalg/loops, seed 2, batch 5, case 1
//| // CAUSE: crash | affine-loop-coalescing | needs=nothing ops=scf.for frame=coalesceLoops | SIGSEGV in coalesceLoops
//| // CAUSE: miscompile | affine-loop-coalescing | needs=nothing ops=scf.for | value
//| // FORMAT: 2
//| //
//| // SIGSEGV in coalesceLoops
//|
//| func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
//|   %c1_i32 = arith.constant 1 : i32
//|   %c0_i32 = arith.constant 0 : i32
//|   %0:2 = scf.for %arg5 = %arg2 to %arg3 step %c1_i32 iter_args(%arg6 = %arg0, %arg7 = %arg1) -> (i32, i32)  : i32 {
//|     %1:2 = scf.for %arg8 = %c0_i32 to %arg4 step %c1_i32 iter_args(%arg9 = %arg6, %arg10 = %arg7) -> (i32, i32)  : i32 {
//|       scf.yield %arg8, %arg10 : i32, i32
//|     }
//|     scf.yield %1#0, %1#1 : i32, i32
//|   }
//|   return %0#0 : i32
//| }
