// RUN: mlir-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv
//
// TITLE: CallOpLowering: invalid output for func.call, memref.alloc (call, dynamic-size)
// KIND: invalid-output
// BLAME: convert-func-to-llvm: CallOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 3, batch 1, case 91
// CAUSE: invalid-output | CallOpLowering | needs=call,dynamic-size ops=func.call,memref.alloc | 'llvm.call' op 'gN' does not reference a valid LLVM function or IFunc
// FORMAT: 2
//
// 'llvm.call' op 'g0' does not reference a valid LLVM function or IFunc

func.func private @g0(%arg0: memref<?x1xi8>, %arg1: memref<1x1xi8>, %arg2: i8, %arg3: i1, %arg4: memref<1x1xi8>, %arg5: i8, %arg6: memref<2xi8>) -> (i8, memref<1x1xi8>) {
  %alloc = memref.alloc() : memref<1x1xi8>
  %c1_i8 = arith.constant 1 : i8
  return %c1_i8, %alloc : i8, memref<1x1xi8>
}
func.func @f(%arg0: memref<1x1xi8>, %arg1: i8, %arg2: i1, %arg3: memref<1x1xi8>, %arg4: memref<2xi8>, %arg5: memref<?x1xi8>) {
  %0:2 = call @g0(%arg5, %arg0, %arg1, %arg2, %arg3, %arg1, %arg4) : (memref<?x1xi8>, memref<1x1xi8>, i8, i1, memref<1x1xi8>, i8, memref<2xi8>) -> (i8, memref<1x1xi8>)
  return
}
