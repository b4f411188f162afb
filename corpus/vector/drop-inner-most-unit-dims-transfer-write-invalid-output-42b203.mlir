// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DropInnerMostUnitDimsTransferWrite: invalid output for vector.transfer_write (zero-dim)
// KIND: invalid-output
// BLAME: apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops: DropInnerMostUnitDimsTransferWrite
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 72, batch 222, case 312
// CAUSE: invalid-output | DropInnerMostUnitDimsTransferWrite | needs=zero-dim untested=unit-dim ops=vector.transfer_write | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 0 >= 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x1xi32>, %arg1: memref<0x1xi32>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xi32>, memref<0x1xi32>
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
