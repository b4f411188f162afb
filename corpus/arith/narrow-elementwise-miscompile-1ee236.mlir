// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//
// TITLE: NarrowElementwise: wrong result for arith.maxsi, arith.minui (extreme-value)
// KIND: miscompile
// BLAME: arith-int-range-narrowing: NarrowElementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/ranges, seed 11, batch 50, case 1198
// OUTPUT: 22.1.8 with assertions=cf706afe, 22.1.8=cf706afe
// CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.maxsi,arith.minui | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 4
// expected result 0 = 32768
// actual   result 0 = 2
// native execution: confirms the wrong value

func.func @f(%arg0: i32) -> i32 {
  %c2_i32 = arith.constant 2 : i32
  %0 = arith.minui %arg0, %c2_i32 : i32
  %c32768_i32 = arith.constant 32768 : i32
  %1 = arith.maxsi %0, %c32768_i32 : i32
  return %1 : i32
}

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.minsi, arith.trunci (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 21, batch 85, case 980
//| // OUTPUT: 22.1.8 with assertions=a339c3bc, 22.1.8=a339c3bc
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value untested=mixed-types ops=arith.trunci | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 0
//| // actual   result 0 = 128
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i32 {
//|   %c128_i64 = arith.constant 128 : i64
//|   %0 = arith.trunci %c128_i64 : i64 to i32
//|   %c0_i32 = arith.constant 0 : i32
//|   %1 = arith.minsi %0, %c0_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.maxsi, arith.maxui (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 133, case 1321
//| // OUTPUT: 22.1.8 with assertions=00d702bb, 22.1.8=00d702bb
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.maxsi,arith.maxui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 65535
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i32 {
//|   %c5_i32 = arith.constant 5 : i32
//|   %c65535_i32 = arith.constant 65535 : i32
//|   %0 = arith.maxui %c5_i32, %c65535_i32 : i32
//|   %c1_i32 = arith.constant 1 : i32
//|   %1 = arith.maxsi %0, %c1_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.divui, arith.minsi (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 42, batch 149, case 692
//| // OUTPUT: 22.1.8 with assertions=1bc86302, 22.1.8=1bc86302
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.divui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 4
//| // expected result 0 = 2
//| // actual   result 0 = 128
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c8_i32 = arith.constant 8 : i32
//|   %0 = arith.divui %c8_i32, %arg0 : i32
//|   %c128_i32 = arith.constant 128 : i32
//|   %1 = arith.minsi %0, %c128_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.extui, arith.floordivsi (negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 42, batch 111, case 60
//| // OUTPUT: 22.1.8 with assertions=44fdbb58, 22.1.8=44fdbb58
//| // CAUSE: miscompile | NarrowElementwise | needs=negative-value untested=mixed-types ops=arith.floordivsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i8 = -1
//| // expected result 0 = 63
//| // actual   result 0 = 255
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i8) -> i32 {
//|   %0 = arith.extui %arg0 : i8 to i32
//|   %c4_i32 = arith.constant 4 : i32
//|   %1 = arith.floordivsi %0, %c4_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.ceildivsi, arith.maxsi (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 113, case 340
//| // OUTPUT: 22.1.8 with assertions=39e0b03e, 22.1.8=39e0b03e
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.ceildivsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 43
//| // actual   result 0 = 214
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i32 {
//|   %c1_i32 = arith.constant 1 : i32
//|   %c128_i32 = arith.constant 128 : i32
//|   %c3_i32 = arith.constant 3 : i32
//|   %0 = arith.maxsi %c1_i32, %c3_i32 : i32
//|   %1 = arith.ceildivsi %c128_i32, %0 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.minsi, arith.minui (zero)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 133, case 1468
//| // OUTPUT: 22.1.8 with assertions=e833300e, 22.1.8=e833300e
//| // CAUSE: miscompile | NarrowElementwise | needs=zero ops=arith.minsi,arith.minui | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 0
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c1_i32 = arith.constant 1 : i32
//|   %0 = arith.minui %arg0, %c1_i32 : i32
//|   %1 = arith.minsi %0, %c1_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.extsi, arith.maxsi (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 201, batch 205, case 218
//| // OUTPUT: 22.1.8 with assertions=00d702bb, 22.1.8=00d702bb
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value untested=mixed-types ops=arith.extsi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 255
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i32 {
//|   %c1_i8 = arith.constant 1 : i8
//|   %0 = arith.extsi %c1_i8 : i8 to i32
//|   %c255_i32 = arith.constant 255 : i32
//|   %1 = arith.maxsi %0, %c255_i32 : i32
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowElementwise: wrong result for arith.maxsi, arith.subi (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowElementwise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 113, case 76
//| // OUTPUT: 22.1.8 with assertions=00d702bb, 22.1.8=00d702bb
//| // CAUSE: miscompile | NarrowElementwise | needs=extreme-value ops=arith.subi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 65534
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i32 {
//|   %c65535_i32 = arith.constant 65535 : i32
//|   %c1_i32 = arith.constant 1 : i32
//|   %0 = arith.subi %c65535_i32, %c1_i32 : i32
//|   %1 = arith.maxsi %0, %c1_i32 : i32
//|   return %1 : i32
//| }
