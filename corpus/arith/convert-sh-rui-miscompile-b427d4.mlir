// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8 | mlir-difftest compare %s -
//
// TITLE: ConvertShRUI: new poison for arith.shrui (zero)
// KIND: miscompile
// BLAME: arith-emulate-wide-int: ConvertShRUI
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#198457
// ORIGIN: arith/wide-integers, seed 2, batch 37, case 165
// OUTPUT: 22.1.8 with assertions=14bb282d, 22.1.8=14bb282d
// CAUSE: miscompile | ConvertShRUI | needs=zero ops=arith.shrui | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i16 = 0
// input %arg1: i16 = -1
// expected result 0 = -1
// actual   result 0 = poison

func.func @f(%arg0: i16, %arg1: i16) -> i16 {
  %0 = arith.shrui %arg1, %arg0 : i16
  return %0 : i16
}

// WITNESS: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8 | mlir-difftest compare %s -
//| //
//| // TITLE: ConvertShRUI: new poison for arith.minui, arith.shrui (zero)
//| // KIND: miscompile
//| // BLAME: arith-emulate-wide-int: ConvertShRUI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/wide-integers, seed 11, batch 26, case 292
//| // OUTPUT: 22.1.8 with assertions=86e3c315, 22.1.8=86e3c315
//| // CAUSE: miscompile | ConvertShRUI | needs=nothing ops=arith.shrui | poison
//| // CAUSE: miscompile | ConvertShRUI | needs=zero ops=arith.shrui | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i16 = 0
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i16) -> i16 {
//|   %c0_i16 = arith.constant 0 : i16
//|   %0 = arith.minui %arg0, %c0_i16 : i16
//|   %1 = arith.shrui %arg0, %0 : i16
//|   return %1 : i16
//| }
