// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//
// TITLE: NarrowElementwise: new poison for arith.extsi, arith.shrsi (wide-integer)
// KIND: miscompile
// BLAME: arith-int-range-narrowing: NarrowElementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/ranges, seed 7, batch 133, case 2218
// OUTPUT: 22.1.8 with assertions=c5099fb8, 22.1.8=c5099fb8
// CAUSE: miscompile | NarrowElementwise | needs=wide-integer untested=mixed-types ops=arith.shrsi | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: i8 = 3
// expected result 0 = 0
// actual   result 0 = poison

func.func @f(%arg0: i8) -> i65 {
  %0 = arith.extsi %arg0 : i8 to i65
  %c64_i65 = arith.constant 64 : i65
  %1 = arith.shrsi %0, %c64_i65 : i65
  return %1 : i65
}

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.index_cast, arith.shrui (boolean)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 11, batch 50, case 1024
//| // OUTPUT: 22.1.8 with assertions=be6aa163, 22.1.8=be6aa163
//| // CAUSE: miscompile | NarrowElementwise | needs=boolean ops=arith.shrui | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i1 = 0
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i1) -> index {
//|   %0 = arith.index_cast %arg0 : i1 to index
//|   %c63 = arith.constant 63 : index
//|   %1 = arith.shrui %0, %c63 : index
//|   return %1 : index
//| }
