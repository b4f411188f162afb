// RUN: mlir-opt %s --flatten-memref | mlir-difftest compare %s -
//
// TITLE: MemRefRewritePattern: wrong result for vector.transfer_write (layout)
// KIND: miscompile
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 3, batch 43, case 875
// OUTPUT: 22.1.8 with assertions=d436ab79, 22.1.8=d436ab79
// CAUSE: miscompile | MemRefRewritePattern | needs=layout ops=vector.transfer_write | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: vector<2xi32> = [1, 2]
// input %arg1: memref<1x2xi32, strided<[4, 2], offset: 1>> = [[3, 4]]
// expected %arg1 after the call = [[1, 2]]
// actual   %arg1 after the call = [[1, 4]]
// first difference at [0, 1]: expected 2, actual 4
// native execution: confirms the wrong value

func.func @f(%arg0: vector<2xi32>, %arg1: memref<1x2xi32, strided<[4, 2], offset: 1>>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg0, %arg1[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, memref<1x2xi32, strided<[4, 2], offset: 1>>
  return
}
