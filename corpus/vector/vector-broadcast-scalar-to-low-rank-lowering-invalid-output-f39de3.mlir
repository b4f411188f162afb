// RUN: mlir-opt %s --convert-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorBroadcastScalarToLowRankLowering: invalid output for vector.broadcast, vector.extract, vector.from_elements, vector.shape_cast (rare-type)
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorBroadcastScalarToLowRankLowering
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 31, batch 95, case 57
// CAUSE: invalid-output | VectorBroadcastScalarToLowRankLowering | needs=dynamic-position,poison,rare-type ops=vector.broadcast,vector.extract,vector.from_elements,vector.shape_cast | llvm.extractelement cannot be translated to LLVM IR
// CAUSE: invalid-output | VectorBroadcastScalarToLowRankLowering | needs=rare-type ops=vector.broadcast,vector.extract,vector.from_elements,vector.shape_cast | llvm.extractelement cannot be translated to LLVM IR
// FORMAT: 2
//
// llvm.extractelement cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Type.cpp:319: static llvm::IntegerType* llvm::IntegerType::get(llvm::LLVMContext&, unsigned int): Assertion `NumBits >= MIN_INT_BITS && "bitwidth too small"' failed.

func.func @f(%arg0: vector<1xi0>) -> (i0, vector<2x3xi0>) {
  %0 = vector.extract %arg0[0] : i0 from vector<1xi0>
  %1 = vector.extract %arg0[0] : i0 from vector<1xi0>
  %2 = vector.from_elements %1 : vector<1x1xi0>
  %3 = vector.shape_cast %2 : vector<1x1xi0> to vector<1xi0>
  %4 = vector.broadcast %3 : vector<1xi0> to vector<2x3xi0>
  return %0, %4 : i0, vector<2x3xi0>
}
