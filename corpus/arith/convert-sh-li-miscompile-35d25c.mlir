// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8 | mlir-difftest compare %s -
//
// TITLE: ConvertShLI: new poison for arith.shli (zero)
// KIND: miscompile
// BLAME: arith-emulate-wide-int: ConvertShLI
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#198457
// ORIGIN: arith/wide-integers, seed 2, batch 122, case 867
// OUTPUT: 22.1.8 with assertions=6f04e7f7, 22.1.8=6f04e7f7
// CAUSE: miscompile | ConvertShLI | needs=zero ops=arith.shli | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i16 = 0
// input %arg1: i16 = 0
// expected result 0 = 0
// actual   result 0 = poison

func.func @f(%arg0: i16, %arg1: i16) -> i16 {
  %0 = arith.shli %arg0, %arg1 : i16
  return %0 : i16
}

// WITNESS: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8 | mlir-difftest compare %s -
//| //
//| // TITLE: ConvertShLI: new poison for arith.shli, arith.subi (zero)
//| // KIND: miscompile
//| // BLAME: arith-emulate-wide-int: ConvertShLI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/wide-integers, seed 11, batch 26, case 270
//| // OUTPUT: 22.1.8 with assertions=7b8fedee, 22.1.8=7b8fedee
//| // CAUSE: miscompile | ConvertShLI | needs=nothing ops=arith.shli | poison
//| // CAUSE: miscompile | ConvertShLI | needs=zero ops=arith.shli | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i16 = 0
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i16) -> i16 {
//|   %0 = arith.subi %arg0, %arg0 : i16
//|   %1 = arith.shli %0, %0 : i16
//|   return %1 : i16
//| }

// WITNESS: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: ConvertShLI: new poison for arith.shli, arith.shrsi (zero)
//| // KIND: miscompile
//| // BLAME: arith-emulate-wide-int: ConvertShLI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/wide-integers, seed 11, batch 26, case 30
//| // OUTPUT: 22.1.8 with assertions=7240abc5, 22.1.8=7240abc5
//| // CAUSE: miscompile | ConvertShLI | needs=nothing ops=arith.shli,arith.shrsi | poison
//| // CAUSE: miscompile | ConvertShLI | needs=zero ops=arith.shli | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i32 = 0
//| // input %arg1: i32 = 0
//| // input %arg2: i32 = 0
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
//|   %0 = arith.shrsi %arg2, %arg0 : i32
//|   %1 = arith.shli %arg1, %0 : i32
//|   return %1 : i32
//| }
