// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: memref.erase_dead_alloc_and_stores: wrong result for memref.load, memref.transpose, vector.transfer_write (alias)
// KIND: miscompile
// BLAME: memref.erase_dead_alloc_and_stores
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-optimization, seed 42, batch 43, case 7
// OUTPUT: 22.1.8 with assertions=791b8638, 22.1.8=791b8638
// CAUSE: miscompile | memref.erase_dead_alloc_and_stores | needs=alias ops=memref.access,memref.transpose,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: vector<2x2xi32> = [[-2, -4], [-4, -1]]
// input %arg2: vector<2x2xi32> = [[4, -4], [-2, 1]]
// expected result 0 = -2
// actual   result 0 = 2
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2xi32>, %arg1: vector<2x2xi32>, %arg2: vector<2x2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0_0, %c0_0] : vector<2x2xi32>, memref<2x2xi32>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d0, d1) : memref<2x2xi32> to memref<2x2xi32, strided<[2, 1]>>
    %0 = memref.load %transpose[%c0, %c0] : memref<2x2xi32, strided<[2, 1]>>
    vector.transfer_write %arg2, %arg0[%c0_0, %c0_0] : vector<2x2xi32>, memref<2x2xi32>
    return %0 : i32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield 
  }
}
