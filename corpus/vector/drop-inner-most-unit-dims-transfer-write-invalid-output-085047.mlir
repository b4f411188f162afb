// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DropInnerMostUnitDimsTransferWrite: invalid output for vector.mask, vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops: DropInnerMostUnitDimsTransferWrite
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 38, case 689
// CAUSE: invalid-output | DropInnerMostUnitDimsTransferWrite | needs=mask untested=boolean,unit-dim ops=vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2x1xi32>, %arg1: vector<2x2x1xi32>, %arg2: vector<2x2x1xi1>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<2x2x1xi32>, memref<2x2x1xi32> } : vector<2x2x1xi1>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
    } : !transform.any_op
    transform.yield 
  }
}
