// RUN: mlir-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv
//
// TITLE: CallOpLowering: invalid output for func.call (call, layout)
// KIND: invalid-output
// BLAME: convert-func-to-llvm: CallOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 3, batch 22, case 360
// CAUSE: invalid-output | CallOpLowering | needs=call,layout ops=func.call | 'llvm.call' op 'gN' does not reference a valid LLVM function or IFunc
// FORMAT: 2
//
// 'llvm.call' op 'g0' does not reference a valid LLVM function or IFunc

func.func private @g0(%arg0: memref<2xi32, strided<[2], offset: ?>>, %arg1: memref<2xi32>, %arg2: i32) -> memref<2xi32> {
  return %arg1 : memref<2xi32>
}
func.func @f(%arg0: memref<2xi32, strided<[2], offset: ?>>, %arg1: i32, %arg2: memref<2xi32>) {
  %0 = call @g0(%arg0, %arg2, %arg1) : (memref<2xi32, strided<[2], offset: ?>>, memref<2xi32>, i32) -> memref<2xi32>
  return
}
