// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: memref.erase_dead_alloc_and_stores: wrong result for vector.mask, vector.transfer_read, vector.transfer_write (mask)
// KIND: miscompile
// BLAME: memref.erase_dead_alloc_and_stores
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-optimization, seed 1, batch 23, case 846
// OUTPUT: 22.1.8 with assertions=94d094e8, 22.1.8=94d094e8
// CAUSE: miscompile | memref.erase_dead_alloc_and_stores | needs=mask untested=boolean ops=vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: vector<2xi32> = [1, 3]
// input %arg2: i32 = -2
// input %arg3: vector<2xi1> = [0, 1]
// expected result 0 = [-2, 3]
// actual   result 0 = [1, 3]
// first difference at [0]: expected -2, actual 1
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: i32, %arg3: vector<2xi1>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0] {in_bounds = [true]} : vector<2xi32>, memref<2xi32>
    %0 = vector.mask %arg3 { vector.transfer_read %arg0[%c0], %arg2 {in_bounds = [true]} : memref<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield 
  }
}
