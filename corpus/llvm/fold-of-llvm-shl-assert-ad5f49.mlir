// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of llvm.shl: assertion 'Too many bits for uint64_t' in llvm::APInt::getZExtValue (negative-value)
// KIND: assert
// BLAME: canonicalize: fold of llvm.shl
// AFFECTS: 22.1.8 with assertions
// ORIGIN: lowering/llvm-passes, seed 62, batch 103, case 212
// CAUSE: assert | fold of llvm.shl | needs=negative-value ops=llvm.shl frame=libMLIR.so+b19 | assertion 'Too many bits for uint64_t' in llvm::APInt::getZExtValue
// CAUSE: assert | fold of llvm.shl | needs=negative-value untested=flags ops=llvm.shl frame=libMLIR.so+b19 | assertion 'Too many bits for uint64_t' in llvm::APInt::getZExtValue
// FORMAT: 2
//
// assertion 'Too many bits for uint64_t' in llvm::APInt::getZExtValue

func.func @f(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(-1 : i96) : i32
  %1 = llvm.shl %arg0, %0 : i32
  return %1 : i32
}
