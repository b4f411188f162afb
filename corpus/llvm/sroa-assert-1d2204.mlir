// RUN: mlir-opt %s --sroa
//
// TITLE: sroa: assertion '!subelementIndexMap->empty()' in Type for llvm.alloca, llvm.store
// KIND: assert
// BLAME: sroa
// AFFECTS: 22.1.8 with assertions
// ORIGIN: lowering/llvm-passes, seed 3, batch 21, case 329
// CAUSE: assert | sroa | needs=nothing ops=llvm.alloca,llvm.store frame=Type | assertion '!subelementIndexMap->empty()' in Type
// FORMAT: 2
//
// assertion '!subelementIndexMap->empty()' in Type

func.func @f(%arg0: !llvm.struct<()>) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.alloca %0 x !llvm.struct<()> : (i32) -> !llvm.ptr
  llvm.store %arg0, %1 : !llvm.struct<()>, !llvm.ptr
  return
}
