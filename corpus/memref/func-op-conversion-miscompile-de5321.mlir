// RUN: mlir-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv | mlir-difftest compare %s -
//
// TITLE: FuncOpConversion: wrong result for memref.view (alias)
// KIND: miscompile
// BLAME: convert-func-to-llvm: FuncOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 41, batch 17, case 110
// OUTPUT: 22.1.8 with assertions=6cc4a2bc, 22.1.8=6cc4a2bc
// CAUSE: miscompile | FuncOpConversion | needs=alias ops=memref.view | aliasing
// FORMAT: 2
//
// result 0 is no longer the same view of the buffer of %arg0
// input %arg0: memref<12xi8> = [-3, 0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4]
// expected result 0 = [9.696685e-38, -1.05916366e+37]
// actual   result 0 = [2.3418406e-38, 9.696685e-38]
// expected %arg0 after the call = [-3, 0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4]
// actual   %arg0 after the call = [-3, 0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4]

func.func @f(%arg0: memref<12xi8>) -> memref<2xf32> {
  %c4 = arith.constant 4 : index
  %view = memref.view %arg0[%c4][] : memref<12xi8> to memref<2xf32>
  return %view : memref<2xf32>
}
