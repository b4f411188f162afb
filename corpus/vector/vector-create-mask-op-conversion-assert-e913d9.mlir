// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: MaterializeTransferMask: assertion 'incorrect fold result type' in checkFoldResultTypes for vector.create_mask, vector.mask, vector.transfer_read (mask)
// KIND: assert
// BLAME: apply_patterns.vector.materialize_masks: MaterializeTransferMask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 201, batch 218, case 1169
// CAUSE: assert | VectorCreateMaskOpConversion | needs=mask untested=boolean ops=vector.create_mask,vector.transfer_read | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: assert | MaterializeTransferMask | needs=mask untested=boolean ops=vector.create_mask,vector.transfer_read | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | MaterializeTransferMask | needs=mask untested=boolean ops=vector.create_mask,vector.transfer_read | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: vector<2xi32>, %arg3: vector<2xi1>) -> vector<2xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0, %arg2 { vector.transfer_read %arg0[%c1], %arg1, %arg3 : memref<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %1 : vector<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield 
  }
}
