// RUN: mlir-opt %s --int-range-optimizations
//
// TITLE: int-range-optimizations: assertion 'Divide by zero?' in llvm::APInt::udiv for arith.divsi, arith.subi (flags)
// KIND: assert
// BLAME: int-range-optimizations
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#206095
// ORIGIN: arith/ranges, seed 2, batch 103, case 201
// CAUSE: assert | int-range-optimizations | needs=flags ops=arith.divsi frame=libMLIR.so+b65 | assertion 'Divide by zero?' in llvm::APInt::udiv
// CAUSE: crash | int-range-optimizations | needs=flags ops=arith.divsi frame=libMLIR.so.22.1+52f | SIGFPE in intrange::inferDivS
// FORMAT: 2
//
// assertion 'Divide by zero?' in llvm::APInt::udiv

func.func @f(%arg0: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.subi %c0_i8, %c1_i8 overflow<nsw, nuw> : i8
  %1 = arith.divsi %arg0, %0 : i8
  return %1 : i8
}

// WITNESS: mlir-opt %s --arith-unsigned-when-equivalent
//| //
//| // TITLE: arith-unsigned-when-equivalent: assertion 'Divide by zero?' in llvm::APInt::udiv for arith.floordivsi, arith.subi (flags)
//| // KIND: assert
//| // BLAME: arith-unsigned-when-equivalent
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
//| // ORIGIN: arith/sequences, seed 2, batch 97, case 803
//| // CAUSE: assert | arith-unsigned-when-equivalent | needs=flags ops=arith.floordivsi frame=libMLIR.so+b65 | assertion 'Divide by zero?' in llvm::APInt::udiv
//| // CAUSE: crash | arith-unsigned-when-equivalent | needs=flags ops=arith.floordivsi frame=libMLIR.so.22.1+52f | SIGFPE in intrange::inferFloorDivS
//| // FORMAT: 2
//| //
//| // assertion 'Divide by zero?' in llvm::APInt::udiv
//|
//| func.func @f(%arg0: i8) -> i8 {
//|   %c2_i8 = arith.constant 2 : i8
//|   %c-3_i8 = arith.constant -3 : i8
//|   %0 = arith.subi %c2_i8, %c-3_i8 overflow<nsw, nuw> : i8
//|   %1 = arith.floordivsi %arg0, %0 : i8
//|   return %1 : i8
//| }

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(int-range-optimizations))'
//| //
//| // TITLE: int-range-optimizations: assertion 'Divide by zero?' in llvm::APInt::udiv for affine.apply (semi-affine)
//| // KIND: assert
//| // BLAME: int-range-optimizations
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // UPSTREAM: llvm/llvm-project#206095
//| // ORIGIN: linalg/indexing, seed 1, batch 250, case 706
//| // CAUSE: assert | int-range-optimizations | needs=semi-affine ops=affine.apply frame=libMLIR.so+b65 | assertion 'Divide by zero?' in llvm::APInt::udiv
//| // CAUSE: crash | int-range-optimizations | needs=semi-affine ops=affine.apply frame=libMLIR.so.22.1+52f | SIGFPE in intrange::inferCeilDivS
//| // FORMAT: 2
//| //
//| // assertion 'Divide by zero?' in llvm::APInt::udiv
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = () -> index, sym_name = "f"}> ({
//|     %0 = "index.constant"() <{value = 0 : index}> : () -> index
//|     %1 = "affine.apply"(%0, %0) <{map = affine_map<()[s0, s1] -> (s0 * 2 + s0 ceildiv s1)>}> : (index, index) -> index
//|     "func.return"(%1) : (index) -> ()
//|   }) : () -> ()
//| }) : () -> ()
