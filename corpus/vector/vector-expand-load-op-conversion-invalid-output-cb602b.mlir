// RUN: mlir-opt %s --convert-vector-to-llvm=vector-transpose-lowering=shuffle1d | mlir-difftest compare %s -
//
// TITLE: VectorExpandLoadOpConversion: invalid output for arith.remui, memref.load, memref.memory_space_cast, memref.reinterpret_cast (alias, odd-integer, unit-dim)
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: VectorExpandLoadOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector-memory, seed 42, batch 225, case 261
// CAUSE: invalid-output | VectorExpandLoadOpConversion | needs=alias,odd-integer,unit-dim untested=boolean ops=arith.remui,memref.access,memref.memory_space_cast,memref.reinterpret_cast,vector.expandload,vector.transfer_write | llvm.intr.masked.expandload cannot be translated to LLVM IR
// FORMAT: 2
//
// llvm.intr.masked.expandload cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Instructions.cpp:757: void llvm::CallInst::init(llvm::FunctionType*, llvm::Value*, llvm::ArrayRef<llvm::Value*>, llvm::ArrayRef<llvm::OperandBundleDefT<llvm::Value*> >, const llvm::Twine&): Assertion `(i >= FTy->getNumParams() || FTy->getParamType(i) == Args[i]->getType()) && "Calling a function with a bad signature!"' failed.

func.func @f(%arg0: memref<4xi4>, %arg1: vector<2xi1>, %arg2: index) -> (vector<2xi4>, i4, memref<4xi4>) {
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [1, 4], strides: [4, 1] : memref<4xi4> to memref<1x4xi4>
  %cst = arith.constant dense<[[3, 4, 5, 6]]> : vector<1x4xi4>
  vector.transfer_write %cst, %reinterpret_cast[%c0, %c0] {in_bounds = [true, true]} : vector<1x4xi4>, memref<1x4xi4>
  %memspacecast = memref.memory_space_cast %reinterpret_cast : memref<1x4xi4> to memref<1x4xi4, 1>
  %cst_0 = arith.constant dense<1> : vector<2xi4>
  %0 = vector.expandload %memspacecast[%c0, %c0], %arg1, %cst_0 : memref<1x4xi4, 1>, vector<2xi1>, vector<2xi4> into vector<2xi4>
  %1 = arith.remui %arg2, %c4 : index
  %2 = memref.load %memspacecast[%c0, %1] : memref<1x4xi4, 1>
  return %0, %2, %arg0 : vector<2xi4>, i4, memref<4xi4>
}
