// RUN: mlir-opt %s --arith-expand | mlir-difftest compare %s -
//
// TITLE: MaximumMinimumFOpConverter: wrong result for arith.minimumf (negative-zero, zero)
// KIND: miscompile
// BLAME: arith-expand: MaximumMinimumFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: arith/expansion, seed 1, batch 61, case 242
// OUTPUT: 22.1.8 with assertions=a70f9417, 22.1.8=a70f9417
// CAUSE: miscompile | MaximumMinimumFOpConverter | needs=negative-zero,zero ops=arith.minimumf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f6E3M2FN = 3.5
// input %arg1: f6E3M2FN = -0.0
// input %arg2: f6E3M2FN = 0.0
// expected result 0 = -0.0
// actual   result 0 = 0.0

func.func @f(%arg0: f6E3M2FN, %arg1: f6E3M2FN, %arg2: f6E3M2FN) -> (f6E3M2FN, f6E3M2FN) {
  %0 = arith.minimumf %arg1, %arg2 : f6E3M2FN
  return %0, %arg0 : f6E3M2FN, f6E3M2FN
}

// WITNESS: mlir-opt %s --arith-expand | mlir-difftest compare %s -
//| //
//| // TITLE: MaximumMinimumFOpConverter: wrong result for arith.minimumf, arith.mulf (negative-value, zero)
//| // KIND: miscompile
//| // BLAME: arith-expand: MaximumMinimumFOpConverter
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/expansion, seed 7, batch 166, case 1621
//| // OUTPUT: 22.1.8 with assertions=dfe53e16, 22.1.8=dfe53e16
//| // CAUSE: miscompile | MaximumMinimumFOpConverter | needs=negative-value,zero ops=arith.mulf | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: f32 = -1.0
//| // input %arg1: f32 = 0.0
//| // input %arg2: f32 = 0.0
//| // expected result 0 = -0.0
//| // actual   result 0 = 0.0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
//|   %0 = arith.mulf %arg1, %arg0 : f32
//|   %1 = arith.minimumf %0, %arg2 : f32
//|   return %1 : f32
//| }

// WITNESS: mlir-opt %s --arith-expand | mlir-difftest compare %s -
//| //
//| // TITLE: MaximumMinimumFOpConverter: wrong result for arith.maximumf, arith.truncf (extreme-value, negative-value, zero)
//| // KIND: miscompile
//| // BLAME: arith-expand: MaximumMinimumFOpConverter
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/expansion, seed 201, batch 125, case 127
//| // OUTPUT: 22.1.8 with assertions=067f0ae2, 22.1.8=067f0ae2
//| // CAUSE: miscompile | MaximumMinimumFOpConverter | needs=extreme-value,negative-value,zero untested=mixed-types ops=arith.truncf | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: f64 = -5e-324
//| // input %arg1: f32 = 0.0
//| // expected result 0 = 0.0
//| // actual   result 0 = -0.0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: f64, %arg1: f32) -> f32 {
//|   %0 = arith.truncf %arg0 : f64 to f32
//|   %1 = arith.maximumf %arg1, %0 : f32
//|   return %1 : f32
//| }
