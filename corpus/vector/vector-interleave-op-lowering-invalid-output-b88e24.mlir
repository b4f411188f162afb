// RUN: mlir-opt %s --convert-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorInterleaveOpLowering: invalid output for vector.interleave, vector.multi_reduction, vector.shape_cast (combining-kind, rare-type)
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorInterleaveOpLowering
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 51, batch 46, case 80
// CAUSE: invalid-output | VectorInterleaveOpLowering | needs=combining-kind,rare-type ops=combiner:float-extremum,vector.interleave,vector.multi_reduction,vector.shape_cast | llvm.shufflevector cannot be translated to LLVM IR
// FORMAT: 2
//
// llvm.shufflevector cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Type.cpp:319: static llvm::IntegerType* llvm::IntegerType::get(llvm::LLVMContext&, unsigned int): Assertion `NumBits >= MIN_INT_BITS && "bitwidth too small"' failed.

func.func @f(%arg0: vector<4xi0>, %arg1: i0) -> (i0, vector<8x1xi0>) {
  %0 = vector.multi_reduction <maxnumf>, %arg0, %arg1 [0] : vector<4xi0> to i0
  %1 = vector.interleave %arg0, %arg0 : vector<4xi0> -> vector<8xi0>
  %2 = vector.shape_cast %1 : vector<8xi0> to vector<8x1xi0>
  return %0, %2 : i0, vector<8x1xi0>
}
