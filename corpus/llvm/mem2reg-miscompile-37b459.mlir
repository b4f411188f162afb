// RUN: mlir-opt %s --mem2reg | mlir-difftest compare %s -
//
// TITLE: mem2reg: wrong result for llvm.alloca, llvm.getelementptr, llvm.intr.memcpy, llvm.store
// KIND: miscompile
// BLAME: mem2reg
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/llvm-passes, seed 21, batch 13, case 70
// OUTPUT: 22.1.8 with assertions=1dcc94c3, 22.1.8=1dcc94c3
// CAUSE: miscompile | mem2reg | needs=nothing ops=llvm.alloca,llvm.getelementptr,llvm.intr.memcpy,llvm.store | value
// FORMAT: 2
//
// %arg2 after the call has a wrong value
// input %arg0: i32 = 2
// input %arg1: !llvm.struct<(i8)> = 0
// input %arg2: !llvm.ptr = [-1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, -4, ...]
// input %arg3: i8 = -4
// expected %arg2 after the call = [0, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, -4, ...]
// actual   %arg2 after the call = [-1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, -4, ...]
// first difference at [0]: expected 0, actual -1

func.func @f(%arg0: i32, %arg1: !llvm.struct<(i8)>, %arg2: !llvm.ptr, %arg3: i8) -> i8 {
  %0 = llvm.alloca %arg0 x !llvm.struct<(i8)> : (i32) -> !llvm.ptr
  llvm.store %arg1, %0 : !llvm.struct<(i8)>, !llvm.ptr
  %1 = llvm.getelementptr %0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  %2 = llvm.mlir.constant(1 : i32) : i32
  "llvm.intr.memcpy"(%arg2, %1, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  return %arg3 : i8
}

// WITNESS: mlir-opt %s --mem2reg | mlir-difftest compare %s -
//| //
//| // TITLE: mem2reg: wrong result for llvm.alloca, llvm.extractvalue, llvm.getelementptr, llvm.intr.memcpy
//| // KIND: miscompile
//| // BLAME: mem2reg
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/llvm-passes, seed 62, batch 214, case 28
//| // OUTPUT: 22.1.8 with assertions=04cefc11, 22.1.8=04cefc11
//| // CAUSE: miscompile | mem2reg | needs=nothing ops=llvm.alloca,llvm.extractvalue,llvm.getelementptr,llvm.intr.memcpy,llvm.load | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 2
//| // input %arg1: !llvm.ptr = [0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, ...]
//| // expected result 0 = 0
//| // actual   result 0 = 9
//|
//| func.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i8 {
//|   %0 = llvm.alloca %arg0 x !llvm.struct<(i8)> : (i32) -> !llvm.ptr
//|   %1 = llvm.getelementptr %0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
//|   %2 = llvm.mlir.constant(1 : i32) : i32
//|   "llvm.intr.memcpy"(%1, %arg1, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
//|   %3 = llvm.load %0 : !llvm.ptr -> !llvm.struct<(i8)>
//|   %4 = llvm.extractvalue %3[0] : !llvm.struct<(i8)>
//|   return %4 : i8
//| }

// WITNESS: mlir-opt %s --mem2reg | mlir-difftest compare %s -
//| //
//| // TITLE: mem2reg: wrong result for llvm.alloca, llvm.getelementptr, llvm.intr.memmove, llvm.store
//| // KIND: miscompile
//| // BLAME: mem2reg
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/llvm-passes, seed 62, batch 143, case 534
//| // OUTPUT: 22.1.8 with assertions=3d56568b, 22.1.8=3d56568b
//| // CAUSE: miscompile | mem2reg | needs=nothing ops=llvm.alloca,llvm.getelementptr,llvm.intr.memmove,llvm.store | value
//| // FORMAT: 2
//| //
//| // %arg2 after the call has a wrong value
//| // input %arg0: i8 = -3
//| // input %arg1: i8 = 0
//| // input %arg2: memref<128xi8> = [-1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, -4, ...]
//| // input %arg3: i8 = -4
//| // input %arg4: i32 = 3
//| // expected %arg2 after the call = [-3, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, -4, ...]
//| // actual   %arg2 after the call = [-1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, -4, ...]
//| // first difference at [0]: expected -3, actual -1
//|
//| func.func @f(%arg0: !llvm.array<2 x struct<(i8)>>, %arg1: !llvm.ptr, %arg2: i8, %arg3: i32) -> i8 {
//|   %0 = llvm.alloca %arg3 x !llvm.array<2 x struct<(i8)>> : (i32) -> !llvm.ptr
//|   llvm.store %arg0, %0 : !llvm.array<2 x struct<(i8)>>, !llvm.ptr
//|   %1 = llvm.getelementptr %0[0] : (!llvm.ptr) -> !llvm.ptr, i8
//|   %2 = llvm.mlir.constant(2 : i32) : i32
//|   "llvm.intr.memmove"(%arg1, %1, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
//|   return %arg2 : i8
//| }

// WITNESS: mlir-opt %s --mem2reg | mlir-difftest compare %s -
//| //
//| // TITLE: mem2reg: wrong result for llvm.alloca, llvm.extractvalue, llvm.getelementptr, llvm.intr.memmove
//| // KIND: miscompile
//| // BLAME: mem2reg
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/llvm-passes, seed 61, batch 222, case 229
//| // OUTPUT: 22.1.8 with assertions=6dc84e23, 22.1.8=6dc84e23
//| // CAUSE: miscompile | mem2reg | needs=nothing ops=llvm.alloca,llvm.extractvalue,llvm.getelementptr,llvm.intr.memmove,llvm.load | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: !llvm.ptr = [-3, 0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, ...]
//| // input %arg1: i32 = 3
//| // expected result 0 = 253
//| // actual   result 0 = -2
//|
//| func.func @f(%arg0: !llvm.ptr, %arg1: i32) -> i16 {
//|   %0 = llvm.alloca %arg1 x !llvm.struct<(i16)> : (i32) -> !llvm.ptr
//|   %1 = llvm.getelementptr %0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i16)>
//|   %2 = llvm.mlir.constant(2 : i32) : i32
//|   "llvm.intr.memmove"(%1, %arg0, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
//|   %3 = llvm.load %0 : !llvm.ptr -> !llvm.struct<(i16)>
//|   %4 = llvm.extractvalue %3[0] : !llvm.struct<(i16)>
//|   return %4 : i16
//| }
