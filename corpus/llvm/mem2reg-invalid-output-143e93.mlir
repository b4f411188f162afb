// RUN: mlir-opt %s --sroa --mem2reg
//
// TITLE: mem2reg: invalid output for llvm.alloca, llvm.getelementptr, llvm.insertvalue, llvm.load (mixed-types)
// KIND: invalid-output
// BLAME: mem2reg
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/llvm-passes, seed 3, batch 5, case 1
// CAUSE: invalid-output | mem2reg | needs=mixed-types ops=llvm.alloca,llvm.insertvalue,llvm.load,llvm.mlir.zero,llvm.store | llvm.bitcast cannot be translated to LLVM IR
// FORMAT: 2
//
// llvm.bitcast cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Instructions.cpp:3040: static llvm::CastInst* llvm::CastInst::Create(llvm::Instruction::CastOps, llvm::Value*, llvm::Type*, const llvm::Twine&, llvm::InsertPosition): Assertion `castIsValid(op, S, Ty) && "Invalid cast!"' failed.

func.func @f(%arg0: vector<3xi64>) -> (vector<3xi64>, vector<3xi64>, i64, vector<3xi64>) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.alloca %0 x !llvm.struct<packed (vector<3xi64>)> : (i32) -> !llvm.ptr
  %2 = llvm.mlir.zero : !llvm.struct<packed (vector<3xi64>)>
  %3 = llvm.insertvalue %arg0, %2[0] : !llvm.struct<packed (vector<3xi64>)> 
  llvm.store %3, %1 : !llvm.struct<packed (vector<3xi64>)>, !llvm.ptr
  %4 = llvm.mlir.constant(1 : i32) : i32
  %5 = llvm.alloca %4 x !llvm.struct<packed (vector<3xi64>)> : (i32) -> !llvm.ptr
  %6 = llvm.getelementptr %5[0] : (!llvm.ptr) -> !llvm.ptr, i8
  %7 = llvm.load %6 : !llvm.ptr -> vector<3xi64>
  %8 = llvm.getelementptr %1[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<packed (vector<3xi64>)>
  %9 = llvm.load %8 : !llvm.ptr -> vector<3xi64>
  %10 = llvm.getelementptr %5[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<packed (vector<3xi64>)>
  %11 = llvm.load %10 : !llvm.ptr -> i64
  return %7, %9, %11, %7 : vector<3xi64>, vector<3xi64>, i64, vector<3xi64>
}

// WITNESS: mlir-opt %s --mem2reg | mlir-difftest compare %s -
//| //
//| // TITLE: mem2reg: invalid output for llvm.alloca, llvm.intr.memset, llvm.load, llvm.store (extreme-value)
//| // KIND: invalid-output
//| // BLAME: mem2reg
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/llvm-passes, seed 72, batch 179, case 627
//| // CAUSE: invalid-output | mem2reg | needs=extreme-value ops=llvm.alloca,llvm.intr.memset,llvm.load,llvm.store | llvm.bitcast cannot be translated to LLVM IR
//| // FORMAT: 2
//| //
//| // llvm.bitcast cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Instructions.cpp:3040: static llvm::CastInst* llvm::CastInst::Create(llvm::Instruction::CastOps, llvm::Value*, llvm::Type*, const llvm::Twine&, llvm::InsertPosition): Assertion `castIsValid(op, S, Ty) && "Invalid cast!"' failed.
//|
//| func.func @f(%arg0: vector<3xi8>, %arg1: i8, %arg2: i8) -> (vector<3xi8>, i8, i8) {
//|   %0 = llvm.mlir.constant(1 : i8) : i8
//|   %1 = llvm.alloca %0 x i16 : (i8) -> !llvm.ptr
//|   %2 = llvm.mlir.constant(52 : i8) : i8
//|   llvm.store %2, %1 : i8, !llvm.ptr
//|   %3 = llvm.mlir.constant(1 : i8) : i8
//|   %4 = llvm.alloca %3 x vector<3xf32> : (i8) -> !llvm.ptr
//|   llvm.store %arg0, %4 : vector<3xi8>, !llvm.ptr
//|   %5 = llvm.mlir.constant(2 : i8) : i8
//|   "llvm.intr.memset"(%1, %arg1, %5) <{isVolatile = false}> : (!llvm.ptr, i8, i8) -> ()
//|   %6 = llvm.load %4 : !llvm.ptr -> vector<3xi8>
//|   llvm.store %arg2, %1 : i8, !llvm.ptr
//|   %7 = llvm.load %1 : !llvm.ptr -> i8
//|   %8 = llvm.load %4 : !llvm.ptr -> i8
//|   return %6, %7, %8 : vector<3xi8>, i8, i8
//| }
