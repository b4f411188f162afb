// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.hoist_redundant_vector_transfers: wrong result for arith.addi, scf.for, vector.transfer_read, vector.transfer_write (loop-bound, mask)
// KIND: miscompile
// BLAME: structured.hoist_redundant_vector_transfers
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-optimization, seed 1, batch 7, case 13
// OUTPUT: 22.1.8 with assertions=81f36ca6, 22.1.8=81f36ca6
// CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=loop-bound,mask untested=boolean ops=scf.for,vector.transfer_read,vector.transfer_write | value
// CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=mask untested=boolean ops=scf.for,vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<1x2xi32> = [[3, 4]]
// input %arg1: i32 = -1073741824
// input %arg2: vector<1xi1> = [0]
// expected %arg0 after the call = [[3, 4]]
// actual   %arg0 after the call = [[-1073741824, 4]]
// first difference at [0, 0]: expected 3, actual -1073741824
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1x2xi32>, %arg1: i32, %arg2: vector<1xi1>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %c0 to %c0 step %c1 {
      %0 = vector.transfer_read %arg0[%c0, %c0], %arg1, %arg2 {permutation_map = #map} : memref<1x2xi32>, vector<1xi32>
      %1 = arith.addi %0, %0 : vector<1xi32>
      vector.transfer_write %1, %arg0[%c0, %c0] {permutation_map = #map} : vector<1xi32>, memref<1x2xi32>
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
//| // TITLE: structured.hoist_redundant_vector_transfers: new undefined behaviour for arith.remsi, scf.for, vector.transfer_read, vector.transfer_write
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-optimization, seed 1, batch 61, case 886
//| // OUTPUT: 22.1.8 with assertions=98170309, 22.1.8=98170309
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing untested=boolean,mask ops=arith.remsi,scf.for,vector.transfer_read,vector.transfer_write | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.remsi divides by zero
//| // input %arg0: memref<2x2xi32> = [[-2147483648, -2147483648], [-2147483648, -2147483648]]
//| // input %arg1: i32 = -2147483648
//| // input %arg2: vector<2xi1> = [0, 0]
//| // expected %arg0 after the call = [[-2147483648, -2147483648], [-2147483648, -2147483648]]
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: vector<2xi1>) {
//|     %c2 = arith.constant 2 : index
//|     %c0 = arith.constant 0 : index
//|     %c1 = arith.constant 1 : index
//|     scf.for %arg3 = %c0 to %c2 step %c1 {
//|       %0 = vector.transfer_read %arg0[%c1, %c0], %arg1 : memref<2x2xi32>, vector<2xi32>
//|       %1 = arith.remsi %0, %0 : vector<2xi32>
//|       vector.transfer_write %1, %arg0[%c1, %c0], %arg2 : vector<2xi32>, memref<2x2xi32>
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
//| // TITLE: structured.hoist_redundant_vector_transfers: wrong result for arith.addi, scf.for, vector.broadcast, vector.extract (mask)
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-optimization, seed 301, batch 152, case 1017
//| // OUTPUT: 22.1.8 with assertions=8366e54d, 22.1.8=8366e54d
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=mask untested=boolean ops=scf.for,vector.broadcast,vector.extract,vector.transfer_read,vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2xi8> = [-3, 0]
//| // input %arg1: vector<3xi1> = [0, 1, 1]
//| // input %arg2: i8 = -4
//| // expected %arg0 after the call = [-3, -8]
//| // actual   %arg0 after the call = [-3, -12]
//| // first difference at [1]: expected -8, actual -12
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2xi8>, %arg1: vector<3xi1>, %arg2: i8) {
//|     %c1 = arith.constant 1 : index
//|     %c2 = arith.constant 2 : index
//|     %c0 = arith.constant 0 : index
//|     scf.for %arg3 = %c0 to %c2 step %c1 {
//|       %0 = vector.transfer_read %arg0[%c0], %arg2, %arg1 : memref<2xi8>, vector<3xi8>
//|       %1 = vector.extract %0[0] : i8 from vector<3xi8>
//|       %2 = vector.broadcast %1 : i8 to vector<3xi8>
//|       %3 = arith.addi %0, %2 : vector<3xi8>
//|       vector.transfer_write %3, %arg0[%c0], %arg1 : vector<3xi8>, memref<2xi8>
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
//| // TITLE: structured.hoist_redundant_vector_transfers: new undefined behaviour for scf.for, vector.transfer_read (loop-bound)
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/memory, seed 51, batch 18, case 341
//| // OUTPUT: 22.1.8 with assertions=68cd602f, 22.1.8=68cd602f
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=loop-bound ops=scf.for,vector.transfer_read | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: vector.transfer_read is out of bounds
//| // input %arg0: i32 = 1
//| // input %arg1: index = 2
//| // input %arg2: index = 3
//| // input %arg3: index = 4
//| // input %arg4: memref<2xi32> = [5, 6]
//| // input %arg5: vector<2xi1> = [1, 1]
//| // expected %arg4 after the call = [5, 6]
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<2xi32>, %arg5: vector<2xi1>) {
//|     scf.for %arg6 = %arg3 to %arg2 step %arg1 {
//|       %0 = vector.transfer_read %arg4[%arg3], %arg0, %arg5 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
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
//| // TITLE: structured.hoist_redundant_vector_transfers: new undefined behaviour for affine.for, arith.remsi, vector.transfer_read, vector.transfer_write
//| // KIND: miscompile
//| // BLAME: structured.hoist_redundant_vector_transfers
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-optimization, seed 61, batch 182, case 918
//| // OUTPUT: 22.1.8 with assertions=d45d9242, 22.1.8=d45d9242
//| // CAUSE: miscompile | structured.hoist_redundant_vector_transfers | needs=nothing untested=boolean,mask ops=affine.for,arith.remsi,vector.transfer_read,vector.transfer_write | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.remsi divides by zero
//| // input %arg0: memref<1x2xindex> = [[-1, -2]]
//| // input %arg1: vector<1x2xi1> = [[0, 0]]
//| // expected %arg0 after the call = [[-1, -2]]
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<1x2xindex>, %arg1: vector<1x2xi1>) {
//|     %c0 = arith.constant 0 : index
//|     affine.for %arg2 = 0 to 2 {
//|       %0 = vector.transfer_read %arg0[%c0, %c0], %c0 : memref<1x2xindex>, vector<1x2xindex>
//|       %1 = arith.remsi %0, %0 : vector<1x2xindex>
//|       vector.transfer_write %1, %arg0[%c0, %c0], %arg1 : vector<1x2xindex>, memref<1x2xindex>
//|     }
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
