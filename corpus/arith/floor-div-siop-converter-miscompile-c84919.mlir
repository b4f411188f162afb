// RUN: mlir-opt %s --arith-expand | mlir-difftest compare %s -
//
// TITLE: FloorDivSIOpConverter: wrong result for arith.floordivsi (negative-value, wide-integer)
// KIND: miscompile
// BLAME: arith-expand: FloorDivSIOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: arith/expansion, seed 3, batch 319, case 158
// OUTPUT: 22.1.8 with assertions=49f7acbd, 22.1.8=49f7acbd
// CAUSE: miscompile | FloorDivSIOpConverter | needs=negative-value,wide-integer ops=arith.floordivsi | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i65 = 33
// input %arg1: i65 = -9223372036854775808
// expected result 0 = -279496122328932601
// actual   result 0 = 18167247951380619015
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: i65, %arg1: i65) -> i65 {
  %0 = arith.floordivsi %arg1, %arg0 : i65
  return %0 : i65
}

// WITNESS: mlir-opt %s --convert-arith-to-llvm | mlir-difftest compare %s -
//| //
//| // TITLE: VectorConvertToLLVMPattern: wrong result for arith.floordivsi (negative-value, wide-integer)
//| // KIND: miscompile
//| // BLAME: convert-arith-to-llvm: VectorConvertToLLVMPattern
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/arith, seed 31, batch 137, case 255
//| // OUTPUT: 22.1.8 with assertions=20d859ea, 22.1.8=20d859ea
//| // CAUSE: miscompile | VectorConvertToLLVMPattern | needs=negative-value,wide-integer ops=arith.floordivsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i65 = 138431954712493
//| // input %arg1: i65 = -2769131607951607550
//| // expected result 0 = -1
//| // actual   result 0 = 18446744073709551615
//|
//| func.func @f(%arg0: i65, %arg1: i65) -> i65 {
//|   %0 = arith.floordivsi %arg0, %arg1 : i65
//|   return %0 : i65
//| }
