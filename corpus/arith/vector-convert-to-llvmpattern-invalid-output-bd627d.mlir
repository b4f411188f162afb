// RUN: mlir-opt %s --convert-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorConvertToLLVMPattern: invalid output for arith.muli, arith.ori (flags, rare-type)
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorConvertToLLVMPattern
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 72, batch 139, case 144
// CAUSE: invalid-output | VectorConvertToLLVMPattern | needs=flags,rare-type ops=arith.muli | llvm.mul cannot be translated to LLVM IR
// FORMAT: 2
//
// llvm.mul cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Type.cpp:319: static llvm::IntegerType* llvm::IntegerType::get(llvm::LLVMContext&, unsigned int): Assertion `NumBits >= MIN_INT_BITS && "bitwidth too small"' failed.

func.func @f(%arg0: vector<1x2xi0>, %arg1: vector<1x2xi0>, %arg2: vector<1x2xi0>, %arg3: vector<1x2xi0>, %arg4: vector<1x2xi0>) -> (vector<1x2xi0>, vector<1x2xi0>) {
  %0 = arith.muli %arg3, %arg0 : vector<1x2xi0>
  %1 = arith.muli %arg3, %arg0 overflow<nsw> : vector<1x2xi0>
  %2 = arith.ori %0, %arg1 : vector<1x2xi0>
  %3 = arith.ori %arg2, %arg4 : vector<1x2xi0>
  %4 = arith.muli %2, %3 : vector<1x2xi0>
  return %1, %4 : vector<1x2xi0>, vector<1x2xi0>
}
