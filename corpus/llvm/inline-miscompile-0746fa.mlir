// RUN: mlir-opt %s --inline | mlir-difftest compare %s -
//
// TITLE: inline: new undefined behaviour for llvm.call
// KIND: miscompile
// BLAME: inline
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/llvm-passes, seed 3, batch 66, case 421
// OUTPUT: 22.1.8 with assertions=70cc88f7, 22.1.8=70cc88f7
// CAUSE: miscompile | inline | needs=nothing ops=llvm.call | undefined
// FORMAT: 2
//
// new undefined behaviour: llvm.intr.memcpy is out of bounds
// input %arg0: f16 = 3.0
// input %arg1: !llvm.ptr = [0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, ...]
// expected %arg1 after the call = [0, -1, 0, 4, -4, 3, 2, 0, -4, -2, -4, 3, 2, 0, -4, -2, 4, -4, 1, -4, 1, 3, 2, -3, -2, 2, -2, -1, 3, 0, 4, -2, 4, 2, -4, 1, -4, -3, 2, -2, -3, 3, -2, 4, 0, 4, -1, 1, 2, -3, 1, 4, 0, 0, 4, -4, 4, -3, 1, 3, 1, -1, 0, 1, 1, 1, -1, -4, -4, -3, 3, 3, -3, 1, 4, -4, -4, -2, -2, -1, 3, 0, 1, 1, 3, 4, -1, -1, 3, -2, -3, 0, -2, 1, -4, 4, ...]
// allocation: llvm.alloca 1 of 1 in @f of the output
// access: llvm.intr.memcpy 1 of 1 in @f of the output

llvm.func @g0(%arg0: !llvm.ptr {llvm.byval = !llvm.array<1 x struct<(vector<2xi4>)>>}, %arg1: f16) -> f16 attributes {sym_visibility = "private"} {
  %cst = arith.constant 1.000000e+00 : f16
  llvm.return %cst : f16
}
func.func @f(%arg0: f16, %arg1: !llvm.ptr) {
  %0 = llvm.call @g0(%arg1, %arg0) : (!llvm.ptr, f16) -> f16
  return
}
