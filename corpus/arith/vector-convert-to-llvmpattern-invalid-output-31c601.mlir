// RUN: mlir-opt %s --convert-arith-to-llvm
//
// TITLE: VectorConvertToLLVMPattern: invalid output for arith.sitofp (small-float)
// KIND: invalid-output
// BLAME: convert-arith-to-llvm: VectorConvertToLLVMPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/arith, seed 3, batch 24, case 359
// CAUSE: invalid-output | VectorConvertToLLVMPattern | needs=small-float untested=mixed-types ops=arith.sitofp | 'llvm.sitofp' op result #N must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'T'
// FORMAT: 2
//
// 'llvm.sitofp' op result #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i8'

func.func @f(%arg0: i32) -> f8E4M3FNUZ {
  %0 = arith.sitofp %arg0 : i32 to f8E4M3FNUZ
  return %0 : f8E4M3FNUZ
}
