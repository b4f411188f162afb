// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.hoist_redundant_vector_transfers: wrong result for affine.for, vector.broadcast, vector.reduction, vector.transfer_read
// KIND: miscompile
// BLAME: structured.hoist_redundant_vector_transfers
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-optimization, seed 1, batch 46, case 789
// OUTPUT: 22.1.8 with assertions=89097834, 22.1.8=89097834
// CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing ops=affine.for,vector.broadcast,vector.reduction,vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi32> = [2, 3]
// input %arg1: i32 = 1
// expected %arg0 after the call = [13, 13]
// actual   %arg0 after the call = [18, 18]
// first difference at [0]: expected 13, actual 18
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2xi32>, %arg1: i32) {
    %c0 = arith.constant 0 : index
    affine.for %arg2 = 0 to 2 {
      %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<2xi32>, vector<3xi32>
      %1 = vector.reduction <add>, %0 : vector<3xi32> into i32
      %2 = vector.broadcast %1 : i32 to vector<3xi32>
      vector.transfer_write %2, %arg0[%c0] : vector<3xi32>, memref<2xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.hoist_redundant_vector_transfers: wrong result for affine.for, arith.subi, vector.broadcast, vector.extract
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-optimization, seed 1, batch 23, case 686
//| // OUTPUT: 22.1.8 with assertions=3b7f0162, 22.1.8=3b7f0162
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing ops=affine.for,vector.broadcast,vector.extract,vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2xi8> = [-3, 0]
//| // input %arg1: vector<3xi1> = [0, 1, 1]
//| // input %arg2: i8 = -4
//| // expected %arg0 after the call = [-3, 8]
//| // actual   %arg0 after the call = [-3, 4]
//| // first difference at [1]: expected 8, actual 4
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2xi8>, %arg1: vector<3xi1>, %arg2: i8) {
//|     %c0 = arith.constant 0 : index
//|     affine.for %arg3 = 0 to 2 {
//|       %0 = vector.transfer_read %arg0[%c0], %arg2 : memref<2xi8>, vector<3xi8>
//|       %1 = vector.extract %0[2] : i8 from vector<3xi8>
//|       %2 = vector.broadcast %1 : i8 to vector<3xi8>
//|       %3 = arith.subi %0, %2 : vector<3xi8>
//|       vector.transfer_write %3, %arg0[%c0], %arg1 : vector<3xi8>, memref<2xi8>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.hoist_redundant_vector_transfers: wrong result for scf.for, vector.broadcast, vector.reduction, vector.transfer_read
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/transfer-optimization, seed 1, batch 23, case 489
//| // OUTPUT: 22.1.8 with assertions=50d90167, 22.1.8=50d90167
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing ops=scf.for,vector.broadcast,vector.reduction,vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<3xi32> = [2, 3, 1]
//| // input %arg1: i32 = 3
//| // expected %arg0 after the call = [2, 3, 13]
//| // actual   %arg0 after the call = [2, 3, 21]
//| // first difference at [2]: expected 13, actual 21
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<3xi32>, %arg1: i32) {
//|     %c1 = arith.constant 1 : index
//|     %c0 = arith.constant 0 : index
//|     %c2 = arith.constant 2 : index
//|     scf.for %arg2 = %c0 to %c2 step %c1 {
//|       %0 = vector.transfer_read %arg0[%c2], %arg1 : memref<3xi32>, vector<3xi32>
//|       %1 = vector.reduction <add>, %0 : vector<3xi32> into i32
//|       %2 = vector.broadcast %1 : i32 to vector<3xi32>
//|       vector.transfer_write %2, %arg0[%c2] : vector<3xi32>, memref<3xi32>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.hoist_redundant_vector_transfers: wrong result for arith.addi, scf.for, vector.broadcast, vector.extract
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/transfer-optimization, seed 1, batch 7, case 61
//| // OUTPUT: 22.1.8 with assertions=554251e6, 22.1.8=554251e6
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing ops=scf.for,vector.broadcast,vector.extract,vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2xi32> = [2, 3]
//| // input %arg1: i32 = 1
//| // expected %arg0 after the call = [2, 5]
//| // actual   %arg0 after the call = [2, 6]
//| // first difference at [1]: expected 5, actual 6
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2xi32>, %arg1: i32) {
//|     %c1 = arith.constant 1 : index
//|     %c2 = arith.constant 2 : index
//|     %c0 = arith.constant 0 : index
//|     scf.for %arg2 = %c0 to %c2 step %c1 {
//|       %0 = vector.transfer_read %arg0[%c1], %arg1 : memref<2xi32>, vector<2xi32>
//|       %1 = vector.extract %0[1] : i32 from vector<2xi32>
//|       %2 = vector.broadcast %1 : i32 to vector<2xi32>
//|       %3 = arith.addi %0, %2 : vector<2xi32>
//|       vector.transfer_write %3, %arg0[%c1] : vector<2xi32>, memref<2xi32>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.hoist_redundant_vector_transfers: wrong result for affine.for, arith.addi, memref.subview, vector.broadcast
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 24.0.0git
//| // ORIGIN: memory/transfer-optimization, seed 301, batch 152, case 145
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing ops=affine.for,vector.broadcast,vector.extract,vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2x4xi8> = [[0, 1, 2, 0], [2, 2, 2, 2]]
//| // input %arg1: i8 = 0
//| // input %arg2: vector<2x2xi8> = [[1, 1], [1, 1]]
//| // input %arg3: index = 0
//| // input %arg4: index = 1
//| // expected %arg0 after the call = [[0, 1, 1, 0], [2, 2, 1, 2]]
//| // actual   %arg0 after the call = [[0, 1, 2, 0], [2, 2, 2, 2]]
//| // first difference at [0, 2]: expected 1, actual 2
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2x4xi8>, %arg1: i8, %arg2: vector<2x2xi8>, %arg3: index, %arg4: index) {
//|     %subview = memref.subview %arg0[0, %arg3] [2, 2] [1, 2] : memref<2x4xi8> to memref<2x2xi8, strided<[4, 2], offset: ?>>
//|     affine.for %arg5 = 0 to 2 {
//|       %0 = vector.transfer_read %subview[%arg3, %arg4], %arg1 {in_bounds = [true, false]} : memref<2x2xi8, strided<[4, 2], offset: ?>>, vector<2x2xi8>
//|       %1 = vector.extract %0[0, 1] : i8 from vector<2x2xi8>
//|       %2 = vector.broadcast %1 : i8 to vector<2x2xi8>
//|       %3 = arith.addi %2, %arg2 : vector<2x2xi8>
//|       vector.transfer_write %3, %subview[%arg3, %arg4] {in_bounds = [true, false]} : vector<2x2xi8>, memref<2x2xi8, strided<[4, 2], offset: ?>>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.hoist_redundant_vector_transfers: wrong result for affine.for, arith.addi, vector.broadcast, vector.extract (permutation)
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-optimization, seed 71, batch 189, case 884
//| // OUTPUT: 22.1.8 with assertions=54631ad9, 22.1.8=54631ad9
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=permutation ops=affine.for,vector.broadcast,vector.extract,vector.transfer_read,vector.transfer_write | value
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=mask untested=boolean ops=affine.for,vector.broadcast,vector.extract,vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2x2xi32> = [[1, 2], [3, 4]]
//| // input %arg1: i32 = 5
//| // input %arg2: vector<2x2xi1> = [[1, 1], [1, 1]]
//| // expected %arg0 after the call = [[1, 12], [3, 14]]
//| // actual   %arg0 after the call = [[1, 17], [3, 19]]
//| // first difference at [0, 1]: expected 12, actual 17
//| // native execution: confirms the wrong value
//|
//| #map = affine_map<(d0, d1) -> (d1, d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: vector<2x2xi1>) {
//|     %c1 = arith.constant 1 : index
//|     %c0 = arith.constant 0 : index
//|     affine.for %arg3 = 0 to 2 {
//|       %0 = vector.transfer_read %arg0[%c0, %c1], %arg1 {permutation_map = #map} : memref<2x2xi32>, vector<2x2xi32>
//|       %1 = vector.extract %0[1, 0] : i32 from vector<2x2xi32>
//|       %2 = vector.broadcast %1 : i32 to vector<2x2xi32>
//|       %3 = arith.addi %0, %2 : vector<2x2xi32>
//|       vector.transfer_write %3, %arg0[%c0, %c1], %arg2 {permutation_map = #map} : vector<2x2xi32>, memref<2x2xi32>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
