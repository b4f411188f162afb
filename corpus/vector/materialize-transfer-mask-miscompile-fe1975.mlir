// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: MaterializeTransferMask: new undefined behaviour for vector.transfer_read (permutation)
// KIND: miscompile
// BLAME: apply_patterns.vector.materialize_masks: MaterializeTransferMask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 41, batch 4, case 48
// OUTPUT: 22.1.8 with assertions=acd88114, 22.1.8=acd88114
// CAUSE: miscompile | MaterializeTransferMask | needs=permutation ops=vector.transfer_read | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_read is out of bounds
// input %arg0: memref<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: i32 = -2
// input %arg2: vector<2xi1> = [0, 1]
// expected result 0 = [-2, -2]
// expected %arg0 after the call = [[2, 3], [1, 3]]

#map = affine_map<(d0, d1) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: vector<2xi1>) -> vector<2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c1, %c0], %arg1, %arg2 {permutation_map = #map} : memref<2x2xi32>, vector<2xi32>
    return %0 : vector<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield 
  }
}
