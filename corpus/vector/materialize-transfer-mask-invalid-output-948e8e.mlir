// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: MaterializeTransferMask: invalid output for vector.mask, vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: apply_patterns.vector.materialize_masks: MaterializeTransferMask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 34, case 359
// CAUSE: invalid-output | MaterializeTransferMask | needs=mask untested=boolean ops=vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2xi32>, %arg1: vector<2xi1>, %arg2: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    vector.mask %arg1 { vector.transfer_write %arg0, %arg2[%c1], %arg1 : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield 
  }
}
