// RUN: mlir-opt %s --convert-to-llvm | mlir-difftest compare %s -
//
// TITLE: ConstrainedVectorConvertToLLVMPattern: wrong result for arith.truncf (flags)
// KIND: miscompile
// BLAME: convert-to-llvm: ConstrainedVectorConvertToLLVMPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/arith, seed 3, batch 8, case 16
// OUTPUT: 22.1.8 with assertions=4bd7f653, 22.1.8=4bd7f653
// CAUSE: miscompile | ConstrainedVectorConvertToLLVMPattern | needs=flags untested=mixed-types ops=arith.truncf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -1.0039062
// expected result 0 = -1.01
// actual   result 0 = -1.0

func.func @f(%arg0: f32) -> bf16 {
  %0 = arith.truncf %arg0 to_nearest_away : f32 to bf16
  return %0 : bf16
}
