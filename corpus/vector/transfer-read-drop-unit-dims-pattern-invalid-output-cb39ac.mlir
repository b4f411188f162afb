// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: TransferReadDropUnitDimsPattern: invalid output for vector.transfer_read (zero-dim)
// KIND: invalid-output
// BLAME: apply_patterns.vector.rank_reducing_subview_patterns: TransferReadDropUnitDimsPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 62, batch 138, case 431
// CAUSE: invalid-output | TransferReadDropUnitDimsPattern | needs=unit-dim,zero-dim ops=vector.transfer_read | offset N is out-of-bounds: N >= N
// CAUSE: invalid-output | TransferReadDropUnitDimsPattern | needs=zero-dim untested=unit-dim ops=vector.transfer_read | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 1 is out-of-bounds: 0 >= 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1x0x0xindex>) -> vector<1x2x2xindex> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0_0, %c0_0, %c0_0], %c0 {in_bounds = [true, true, true]} : memref<1x0x0xindex>, vector<1x2x2xindex>
    return %0 : vector<1x2x2xindex>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rank_reducing_subview_patterns
    } : !transform.any_op
    transform.yield 
  }
}
