// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=16 | mlir-difftest compare %s -
//
// TITLE: NarrowCmpI: wrong result for arith.cmpi, arith.index_castui (negative-value)
// KIND: miscompile
// BLAME: arith-int-range-narrowing: NarrowCmpI
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#189676
// ORIGIN: arith/ranges, seed 1, batch 172, case 924
// OUTPUT: 22.1.8 with assertions=b0aded92, 22.1.8=b0aded92
// CAUSE: miscompile | NarrowCmpI | needs=negative-value untested=boolean ops=arith.index_castui | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i16 = -1
// expected result 0 = 0
// actual   result 0 = 1
// native execution: confirms the wrong value

func.func @f(%arg0: i16) -> i1 {
  %0 = arith.index_castui %arg0 : i16 to index
  %c3 = arith.constant 3 : index
  %1 = arith.cmpi slt, %0, %c3 : index
  return %1 : i1
}

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowCmpI: wrong result for arith.cmpi, arith.extui (negative-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowCmpI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 41, batch 66, case 533
//| // OUTPUT: 22.1.8 with assertions=82b471e0, 22.1.8=82b471e0
//| // CAUSE: miscompile | NarrowCmpI | needs=negative-value untested=boolean,mixed-types ops=arith.cmpi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i8 = -1
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i8) -> i1 {
//|   %0 = arith.extui %arg0 : i8 to i32
//|   %c1_i32 = arith.constant 1 : i32
//|   %1 = arith.cmpi sgt, %c1_i32, %0 : i32
//|   return %1 : i1
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowCmpI: wrong result for arith.cmpi, arith.maxsi
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowCmpI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 7, batch 180, case 83
//| // OUTPUT: 22.1.8 with assertions=2f241c45, 22.1.8=2f241c45
//| // CAUSE: miscompile | NarrowCmpI | needs=nothing untested=boolean ops=arith.cmpi | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> i1 {
//|   %c1_i8 = arith.constant 1 : i8
//|   %c0_i8 = arith.constant 0 : i8
//|   %0 = arith.maxsi %c1_i8, %c0_i8 : i8
//|   %1 = arith.cmpi slt, %0, %c0_i8 : i8
//|   return %1 : i1
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowCmpI: wrong result for arith.cmpi, vector.step
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowCmpI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 62, batch 121, case 783
//| // OUTPUT: 22.1.8 with assertions=aae2e692, 22.1.8=aae2e692
//| // CAUSE: miscompile | NarrowCmpI | needs=nothing untested=boolean ops=vector.step | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = [0, 1]
//| // actual   result 0 = [0, 0]
//| // first difference at [1]: expected 1, actual 0
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> vector<2xi1> {
//|   %0 = vector.step : vector<2xindex>
//|   %cst = arith.constant dense<0> : vector<2xindex>
//|   %1 = arith.cmpi slt, %cst, %0 : vector<2xindex>
//|   return %1 : vector<2xi1>
//| }

// WITNESS: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,16,32,64 | mlir-difftest compare %s -
//| //
//| // TITLE: NarrowCmpI: wrong result for arith.cmpi, vector.broadcast (extreme-value)
//| // KIND: miscompile
//| // BLAME: arith-int-range-narrowing: NarrowCmpI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: arith/ranges, seed 43, batch 188, case 1904
//| // OUTPUT: 22.1.8 with assertions=d76826f4, 22.1.8=d76826f4
//| // CAUSE: miscompile | NarrowCmpI | needs=extreme-value untested=boolean ops=vector.broadcast | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = 0
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> vector<i1> {
//|   %cst = arith.constant dense<1> : vector<i32>
//|   %0 = vector.broadcast %cst : vector<i32> to vector<i32>
//|   %cst_0 = arith.constant dense<128> : vector<i32>
//|   %1 = arith.cmpi slt, %cst_0, %0 : vector<i32>
//|   return %1 : vector<i1>
//| }
