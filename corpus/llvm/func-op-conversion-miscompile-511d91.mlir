// RUN: mlir-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv | mlir-difftest compare %s -
//
// TITLE: FuncOpConversion: new undefined behaviour for builtin.unrealized_conversion_cast, llvm.insertvalue, llvm.inttoptr
// KIND: miscompile
// BLAME: convert-func-to-llvm: FuncOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 3, batch 39, case 897
// OUTPUT: 22.1.8 with assertions=2a779dee, 22.1.8=2a779dee
// CAUSE: miscompile | FuncOpConversion | needs=nothing untested=zero ops=builtin.unrealized_conversion_cast,llvm.insertvalue,llvm.inttoptr | undefined
// FORMAT: 2
//
// new undefined behaviour: llvm.func uses an invalid pointer
// input %arg0: i64 = 0
// input %arg1: i64 = 2
// input %arg2: memref<128xi8> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, ...]
// input %arg3: memref<128xi8> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, ...]
// input %arg4: i64 = 0
// input %arg5: i64 = 1
// input %arg6: i64 = 2
// input %arg7: i64 = 1
// input %arg8: i64 = 1
// expected result 0 = [[0, 1], [2, 3]]
// expected %arg2 after the call = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, ...]
// expected %arg3 after the call = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, ...]

llvm.mlir.global private @global0(dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi8>) {addr_space = 0 : i32} : !llvm.array<3 x array<3 x i8>>
func.func @f(%arg0: i64, %arg1: i64, %arg2: !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>) -> memref<2x2xi8> {
  %0 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
  %1 = llvm.insertvalue %0, %arg2[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
  %2 = llvm.insertvalue %arg1, %1[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
  %3 = llvm.insertvalue %arg1, %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
  %4 = builtin.unrealized_conversion_cast %3 : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> to memref<2x2xi8>
  return %4 : memref<2x2xi8>
}
