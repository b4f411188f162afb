// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorTransferFullPartialRewriter: assertion 'Expected op to be inside automatic allocation scope' in Operation for vector.mask, vector.transfer_read (mask, unit-dim)
// KIND: assert
// BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 21, case 834
// CAUSE: assert | VectorTransferFullPartialRewriter | needs=mask,unit-dim untested=boolean ops=vector.transfer_read frame=Operation | assertion 'Expected op to be inside automatic allocation scope' in Operation
// CAUSE: crash | VectorTransferFullPartialRewriter | needs=mask,unit-dim untested=boolean ops=vector.transfer_read frame=vector::splitFullAndPartialTransfer | SIGSEGV in vector::splitFullAndPartialTransfer
// CAUSE: crash | VectorTransferFullPartialRewriter | needs=mask,unit-dim untested=boolean ops=vector.transfer_read | SIGSEGV
// FORMAT: 2
//
// assertion 'Expected op to be inside automatic allocation scope' in Operation

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: vector<2x2xi1>, %arg2: memref<1x2xi32>) -> vector<2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c0, %c0], %arg0 : memref<1x2xi32>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
    } : !transform.any_op
    transform.yield 
  }
}
