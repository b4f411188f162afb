// RUN: mlir-opt %s --arith-expand=include-f8e8m0 | mlir-difftest compare %s -
//
// TITLE: ScalingExtFOpConverter: wrong result for arith.scaling_extf (small-float)
// KIND: miscompile
// BLAME: arith-expand: ScalingExtFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/expansion, seed 13, batch 14, case 474
// OUTPUT: 22.1.8 with assertions=08184f09, 22.1.8=08184f09
// CAUSE: miscompile | ScalingExtFOpConverter | needs=small-float untested=mixed-types ops=arith.scaling_extf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f8E8M0FNU = 6e-39
// input %arg1: f32 = 0.5
// expected result 0 = 2.938736e-39
// actual   result 0 = 0.0
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: f8E8M0FNU, %arg1: f32) -> f32 {
  %0 = arith.scaling_extf %arg0, %arg1 : f8E8M0FNU, f32 to f32
  return %0 : f32
}
