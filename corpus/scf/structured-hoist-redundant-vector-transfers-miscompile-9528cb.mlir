// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.hoist_redundant_vector_transfers: wrong result for arith.select, memref.store, scf.for, vector.transfer_read (alias)
// KIND: miscompile
// BLAME: structured.hoist_redundant_vector_transfers
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-optimization, seed 1, batch 7, case 101
// OUTPUT: 22.1.8 with assertions=585c31ac, 22.1.8=585c31ac
// CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=alias untested=boolean,rank-0 ops=memref.access,scf.for,vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<i8, strided<[]>> = 127
// input %arg1: i8 = 1
// input %arg2: i1 = 0
// input %arg3: memref<i8, strided<[]>> = -2
// input %arg4: i8 = 4
// expected %arg0 after the call = 4
// actual   %arg0 after the call = 127
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<i8, strided<[]>>, %arg1: i8, %arg2: i1, %arg3: memref<i8, strided<[]>>, %arg4: i8) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg5 = %c0 to %c1 step %c1 {
      %0 = vector.transfer_read %arg0[], %arg1 : memref<i8, strided<[]>>, vector<i8>
      vector.transfer_write %0, %arg0[] : vector<i8>, memref<i8, strided<[]>>
      %1 = arith.select %arg2, %arg3, %arg0 : memref<i8, strided<[]>>
      memref.store %arg4, %1[] : memref<i8, strided<[]>>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
