// RUN: mlir-opt %s --flatten-memref | mlir-difftest compare %s -
//
// TITLE: MemRefRewritePattern: wrong result for vector.transfer_write (mask)
// KIND: miscompile
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 44, batch 53, case 758
// OUTPUT: 22.1.8 with assertions=bb77dfb7, 22.1.8=bb77dfb7
// CAUSE: miscompile | MemRefRewritePattern | needs=mask untested=boolean ops=vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: vector<2xi1> = [1, 0]
// input %arg2: vector<2xi32> = [-4, -1]
// expected %arg0 after the call = [[-4, 3], [1, 3]]
// actual   %arg0 after the call = [[-4, -1], [1, 3]]
// first difference at [0, 1]: expected 3, actual -1
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2x2xi32>, %arg1: vector<2xi1>, %arg2: vector<2xi32>) {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  vector.transfer_write %arg2, %arg0[%c0_0, %c0], %arg1 {in_bounds = [true]} : vector<2xi32>, memref<2x2xi32>
  return
}
