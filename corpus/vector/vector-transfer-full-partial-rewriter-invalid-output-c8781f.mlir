// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorTransferFullPartialRewriter: invalid output for vector.transfer_write (zero-dim)
// KIND: invalid-output
// BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 82, batch 86, case 65
// CAUSE: invalid-output | VectorTransferFullPartialRewriter | needs=zero-dim ops=vector.transfer_write | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 2 is out-of-bounds: 0 >= 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x2x2xi32>, %arg1: memref<2x1x0xi32>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0, %c0_0] : vector<2x2x2xi32>, memref<2x1x0xi32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield 
  }
}
