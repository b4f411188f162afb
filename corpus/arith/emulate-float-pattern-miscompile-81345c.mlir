// RUN: mlir-opt %s --arith-emulate-unsupported-floats=source-types=bf16,f4E2M1FN | mlir-difftest compare %s -
//
// TITLE: EmulateFloatPattern: wrong result for arith.uitofp (extreme-value)
// KIND: miscompile
// BLAME: arith-emulate-unsupported-floats: EmulateFloatPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/float-rewrites, seed 7, batch 25, case 30
// OUTPUT: 22.1.8 with assertions=3d141e58, 22.1.8=3d141e58
// CAUSE: miscompile | EmulateFloatPattern | needs=extreme-value untested=mixed-types ops=arith.uitofp | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 1077936129
// expected result 0 = 1080000000.0
// actual   result 0 = 1074000000.0
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.uitofp %arg0 : i32 to bf16
  return %0 : bf16
}
