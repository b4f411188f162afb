// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: AddISubConstantRHS: new poison for arith.addi, arith.subi (flags, negative-value)
// KIND: miscompile
// BLAME: canonicalize: AddISubConstantRHS
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#140328
// ORIGIN: arith/folding, seed 1, batch 207, case 450
// OUTPUT: 22.1.8 with assertions=4fa7e160, 22.1.8=4fa7e160
// CAUSE: miscompile | AddISubConstantRHS | needs=flags,negative-value ops=arith.subi | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i32 = -1
// expected result 0 = 32774
// actual   result 0 = poison

func.func @f(%arg0: i32) -> i32 {
  %c-32767_i32 = arith.constant -32767 : i32
  %0 = arith.subi %arg0, %c-32767_i32 overflow<nsw, nuw> : i32
  %c8_i32 = arith.constant 8 : i32
  %1 = arith.addi %0, %c8_i32 overflow<nsw, nuw> : i32
  return %1 : i32
}

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: AddISubConstantRHS: new poison for arith.addi, arith.subi (extreme-value, flags, negative-value)
//| // KIND: miscompile
//| // BLAME: canonicalize: AddISubConstantRHS
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/sequences, seed 301, batch 163, case 482
//| // OUTPUT: 22.1.8 with assertions=50e16d29, 22.1.8=50e16d29
//| // CAUSE: miscompile | AddISubConstantRHS | needs=extreme-value,flags,negative-value ops=arith.subi | poison
//| // CAUSE: miscompile | AddISubConstantRHS | needs=flags,negative-value ops=arith.subi | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: index = -1
//| // expected result 0 = -120
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: index) -> index {
//|   %c128 = arith.constant 128 : index
//|   %0 = arith.subi %arg0, %c128 overflow<nuw> : index
//|   %c9 = arith.constant 9 : index
//|   %1 = arith.addi %0, %c9 overflow<nuw> : index
//|   return %1 : index
//| }
