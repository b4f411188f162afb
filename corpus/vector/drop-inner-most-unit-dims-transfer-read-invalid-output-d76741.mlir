// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DropInnerMostUnitDimsTransferRead: invalid output for vector.mask, vector.transfer_read (mask, unit-dim)
// KIND: invalid-output
// BLAME: apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops: DropInnerMostUnitDimsTransferRead
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 8, case 163
// CAUSE: invalid-output | DropInnerMostUnitDimsTransferRead | needs=mask,unit-dim untested=boolean ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1x1xi32>, %arg1: i32, %arg2: vector<1x1xi1>, %arg3: vector<1x1xi32>) -> vector<1x1xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2, %arg3 { vector.transfer_read %arg0[%c0, %c0], %arg1 : memref<1x1xi32>, vector<1x1xi32> } : vector<1x1xi1> -> vector<1x1xi32>
    return %0 : vector<1x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
    } : !transform.any_op
    transform.yield 
  }
}
