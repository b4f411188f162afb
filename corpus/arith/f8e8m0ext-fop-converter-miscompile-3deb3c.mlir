// RUN: mlir-opt %s --arith-expand=include-f8e8m0 | mlir-difftest compare %s -
//
// TITLE: F8E8M0ExtFOpConverter: wrong result for arith.extf
// KIND: miscompile
// BLAME: arith-expand: F8E8M0ExtFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#216056
// ORIGIN: arith/expansion, seed 2, batch 17, case 64
// OUTPUT: 22.1.8 with assertions=b2d28418, 22.1.8=b2d28418
// CAUSE: miscompile | F8E8M0ExtFOpConverter | needs=nothing untested=mixed-types,small-float ops=arith.extf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f8E8M0FNU = 6e-39
// expected result 0 = 5.877472e-39
// actual   result 0 = 0.0

func.func @f(%arg0: f8E8M0FNU) -> f32 {
  %0 = arith.extf %arg0 : f8E8M0FNU to f32
  return %0 : f32
}
