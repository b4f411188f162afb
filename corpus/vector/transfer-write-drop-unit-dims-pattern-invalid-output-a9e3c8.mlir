// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: TransferWriteDropUnitDimsPattern: invalid output for vector.create_mask, vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: apply_patterns.vector.rank_reducing_subview_patterns: TransferWriteDropUnitDimsPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 74, case 753
// CAUSE: invalid-output | TransferWriteDropUnitDimsPattern | needs=mask untested=boolean,unit-dim ops=vector.create_mask,vector.transfer_write | 'vector.create_mask' op must specify exactly one operand for N-D create_mask
// FORMAT: 2
//
// 'vector.create_mask' op must specify exactly one operand for 0-D create_mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1x1xi32>, %arg1: vector<1xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<1xi1>
    vector.transfer_write %arg1, %arg0[%c0, %c0], %0 {in_bounds = [true]} : vector<1xi32>, memref<1x1xi32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rank_reducing_subview_patterns
    } : !transform.any_op
    transform.yield 
  }
}
