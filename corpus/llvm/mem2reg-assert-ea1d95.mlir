// RUN: mlir-opt %s --mem2reg
//
// TITLE: mem2reg: assertion 'Invalid APInt ZeroExtend request' in llvm::APInt::zext for llvm.alloca, llvm.store
// KIND: assert
// BLAME: mem2reg
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/llvm-passes, seed 3, batch 38, case 675
// CAUSE: assert | mem2reg | needs=nothing ops=llvm.alloca,llvm.store frame=libLLVM.so+075 | assertion 'Invalid APInt ZeroExtend request' in llvm::APInt::zext
// CAUSE: invalid-output | mem2reg | needs=nothing ops=llvm.alloca,llvm.store | integer width of the output type is smaller or equal to the integer width of the input type
// FORMAT: 2
//
// assertion 'Invalid APInt ZeroExtend request' in llvm::APInt::zext

func.func @f(%arg0: i8, %arg1: i32) {
  %0 = llvm.alloca %arg1 x i1 : (i32) -> !llvm.ptr
  llvm.store %arg0, %0 : i8, !llvm.ptr
  return
}
