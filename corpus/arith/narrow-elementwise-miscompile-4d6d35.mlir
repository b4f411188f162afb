// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//
// TITLE: NarrowElementwise: wrong result for arith.index_castui, arith.minsi (negative-value)
// KIND: miscompile
// BLAME: arith-int-range-narrowing: NarrowElementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#189676
// ORIGIN: arith/ranges, seed 1, batch 41, case 1526
// OUTPUT: 22.1.8 with assertions=8fb8e622, 22.1.8=8fb8e622
// CAUSE: miscompile | NarrowElementwise | needs=negative-value ops=arith.index_castui | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = -1
// expected result 0 = 1
// actual   result 0 = 4294967295
// native execution: confirms the wrong value

func.func @f(%arg0: i32) -> index {
  %0 = arith.index_castui %arg0 : i32 to index
  %c1 = arith.constant 1 : index
  %1 = arith.minsi %0, %c1 : index
  return %1 : index
}

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.index_castui, arith.subi (extreme-value, negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: arith/ranges, seed 1, batch 41, case 1814
//| // OUTPUT: 22.1.8 with assertions=1805bf3a, 22.1.8=1805bf3a
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value,negative-value untested=flags ops=arith.index_castui | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i32 = -2147483648
//| // input %arg1: i32 = 1
//| // expected result 0 = 2147483647
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i32, %arg1: i32) -> index {
//|   %0 = arith.index_castui %arg0 : i32 to index
//|   %1 = arith.index_castui %arg1 : i32 to index
//|   %2 = arith.subi %0, %1 overflow<nsw, nuw> : index
//|   return %2 : index
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.minui, arith.shrsi (negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 11, batch 4, case 440
//| // OUTPUT: 22.1.8 with assertions=d7c5e671, 22.1.8=d7c5e671
//| // CAUSE: miscompile | NarrowElementwise | needs=negative-value ops=arith.shrsi | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // expected result 0 = -1
//| // actual   result 0 = poison
//|
//| func.func @f() -> index {
//|   %c-2147483648 = arith.constant -2147483648 : index
//|   %c34 = arith.constant 34 : index
//|   %0 = arith.minui %c-2147483648, %c34 : index
//|   %1 = arith.shrsi %c-2147483648, %0 : index
//|   return %1 : index
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.extui, arith.maxsi (negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 11, batch 50, case 1105
//| // OUTPUT: 22.1.8 with assertions=cc961e02, 22.1.8=cc961e02
//| // CAUSE: miscompile | NarrowElementwise | needs=negative-value untested=mixed-types ops=arith.extui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i16 = -1
//| // expected result 0 = 65535
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i16) -> i32 {
//|   %0 = arith.extui %arg0 : i16 to i32
//|   %c0_i32 = arith.constant 0 : i32
//|   %1 = arith.maxsi %0, %c0_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.andi, arith.shrsi
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 11, batch 50, case 1012
//| // OUTPUT: 22.1.8 with assertions=193ca47d, 22.1.8=193ca47d
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.shrsi | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: index = -1
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: index) -> index {
//|   %c1 = arith.constant 1 : index
//|   %c38 = arith.constant 38 : index
//|   %0 = arith.andi %arg0, %c38 : index
//|   %1 = arith.shrsi %c1, %0 : index
//|   return %1 : index
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.extui, arith.remsi (negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 85, case 1155
//| // OUTPUT: 22.1.8 with assertions=26b65855, 22.1.8=26b65855
//| // CAUSE: miscompile | NarrowElementwise | needs=negative-value untested=mixed-types ops=arith.remsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i16 = -1
//| // expected result 0 = 1
//| // actual   result 0 = 65535
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i16) -> i32 {
//|   %0 = arith.extui %arg0 : i16 to i32
//|   %c2_i32 = arith.constant 2 : i32
//|   %1 = arith.remsi %0, %c2_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.andi, arith.minsi
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 41, batch 66, case 478
//| // OUTPUT: 22.1.8 with assertions=e833300e, 22.1.8=e833300e
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.andi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 4
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c1_i32 = arith.constant 1 : i32
//|   %0 = arith.andi %arg0, %c1_i32 : i32
//|   %1 = arith.minsi %0, %c1_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.remui, arith.shrsi
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8, 22.1.8 with assertions
//| // ORIGIN: arith/ranges, seed 2, batch 6, case 415
//| // OUTPUT: 22.1.8=4650ceb0, 22.1.8 with assertions=4650ceb0
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.remui | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f() -> index {
//|   %c1 = arith.constant 1 : index
//|   %0 = arith.remui %c1, %c1 : index
//|   %c32 = arith.constant 32 : index
//|   %1 = arith.shrsi %0, %c32 : index
//|   return %1 : index
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.maxsi, arith.minui
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 41, batch 66, case 623
//| // OUTPUT: 22.1.8 with assertions=9122a255, 22.1.8=9122a255
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.maxsi,arith.minui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i8 = 3
//| // expected result 0 = 1
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i8) -> i8 {
//|   %c0_i8 = arith.constant 0 : i8
//|   %0 = arith.minui %arg0, %c0_i8 : i8
//|   %c1_i8 = arith.constant 1 : i8
//|   %1 = arith.maxsi %0, %c1_i8 : i8
//|   return %1 : i8
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.minui, arith.shli
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 41, batch 66, case 510
//| // OUTPUT: 22.1.8 with assertions=53b72f2e, 22.1.8=53b72f2e
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.shli | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i32 = 4
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c0_i32 = arith.constant 0 : i32
//|   %0 = arith.minui %arg0, %c0_i32 : i32
//|   %c1_i32 = arith.constant 1 : i32
//|   %1 = arith.shli %0, %c1_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.andi, arith.shrui
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 66, case 62
//| // OUTPUT: 22.1.8 with assertions=426ccf5e, 22.1.8=426ccf5e
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.shrui | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i32 = -1
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c1_i32 = arith.constant 1 : i32
//|   %c31_i32 = arith.constant 31 : i32
//|   %0 = arith.andi %arg0, %c31_i32 : i32
//|   %1 = arith.shrui %c1_i32, %0 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.andi, arith.divsi (extreme-value, negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 85, case 935
//| // OUTPUT: 22.1.8 with assertions=f0222907, 22.1.8=f0222907
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value,negative-value ops=arith.divsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = -1
//| // expected result 0 = 51
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c255_i32 = arith.constant 255 : i32
//|   %0 = arith.andi %arg0, %c255_i32 : i32
//|   %c5_i32 = arith.constant 5 : i32
//|   %1 = arith.divsi %0, %c5_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.ceildivui, arith.shrui
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 43, case 1951
//| // OUTPUT: 22.1.8 with assertions=9ce44087, 22.1.8=9ce44087
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.ceildivui | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: index = 4
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: index) -> index {
//|   %c1 = arith.constant 1 : index
//|   %0 = arith.ceildivui %c1, %arg0 : index
//|   %c63 = arith.constant 63 : index
//|   %1 = arith.shrui %0, %c63 : index
//|   return %1 : index
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.andi, arith.maxsi (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 43, case 1893
//| // OUTPUT: 22.1.8 with assertions=b60645de, 22.1.8=b60645de
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.andi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 4
//| // expected result 0 = 32768
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c3_i32 = arith.constant 3 : i32
//|   %0 = arith.andi %arg0, %c3_i32 : i32
//|   %c32768_i32 = arith.constant 32768 : i32
//|   %1 = arith.maxsi %0, %c32768_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.addi, arith.minsi (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 23, case 7
//| // OUTPUT: 22.1.8 with assertions=c426be6a, 22.1.8=c426be6a
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.addi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 30
//| // actual   result 0 = 255
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i16 {
//|   %c15_i16 = arith.constant 15 : i16
//|   %0 = arith.addi %c15_i16, %c15_i16 overflow<nsw> : i16
//|   %c255_i16 = arith.constant 255 : i16
//|   %1 = arith.minsi %0, %c255_i16 : i16
//|   return %1 : i16
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.addi, arith.subi (extreme-value, flags, negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 85, case 756
//| // OUTPUT: 22.1.8 with assertions=71205cc4, 22.1.8=71205cc4
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value,flags,negative-value ops=arith.subi | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i32 = -1
//| // expected result 0 = 32768
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c-32768_i32 = arith.constant -32768 : i32
//|   %0 = arith.subi %arg0, %c-32768_i32 overflow<nsw, nuw> : i32
//|   %c1_i32 = arith.constant 1 : i32
//|   %1 = arith.addi %0, %c1_i32 overflow<nsw, nuw> : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.maxsi, arith.minsi
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 180, case 8
//| // OUTPUT: 22.1.8 with assertions=8a8a7514, 22.1.8=8a8a7514
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.maxsi,arith.minsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 1
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i32 {
//|   %c1_i32 = arith.constant 1 : i32
//|   %c0_i32 = arith.constant 0 : i32
//|   %0 = arith.minsi %c1_i32, %c0_i32 : i32
//|   %1 = arith.maxsi %0, %c1_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: new poison for arith.remsi, arith.shli
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 147, case 1594
//| // OUTPUT: 22.1.8 with assertions=1119cd00, 22.1.8=1119cd00
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.remsi | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: i64 = 2
//| // expected result 0 = 0
//| // actual   result 0 = poison
//|
//| func.func @f(%arg0: i64) -> i64 {
//|   %c1_i64 = arith.constant 1 : i64
//|   %0 = arith.remsi %arg0, %c1_i64 : i64
//|   %c63_i64 = arith.constant 63 : i64
//|   %1 = arith.shli %0, %c63_i64 : i64
//|   return %1 : i64
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.extui, arith.maxsi
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 41, batch 171, case 631
//| // OUTPUT: 22.1.8 with assertions=72688bdc, 22.1.8=72688bdc
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing untested=boolean ops=arith.extui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i1 = 1
//| // expected result 0 = 1
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i1) -> i8 {
//|   %0 = arith.extui %arg0 : i1 to i8
//|   %c0_i8 = arith.constant 0 : i8
//|   %1 = arith.maxsi %0, %c0_i8 : i8
//|   return %1 : i8
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.minsi, arith.minui
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 43, batch 204, case 751
//| // OUTPUT: 22.1.8 with assertions=09fffb44, 22.1.8=09fffb44
//| // CAUSE: miscompile | NarrowElementwise | needs=nothing ops=arith.minsi,arith.minui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i8 = 3
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i8) -> i8 {
//|   %c1_i8 = arith.constant 1 : i8
//|   %0 = arith.minui %arg0, %c1_i8 : i8
//|   %c0_i8 = arith.constant 0 : i8
//|   %1 = arith.minsi %0, %c0_i8 : i8
//|   return %1 : i8
//| }
