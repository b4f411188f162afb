// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorTransferFullPartialRewriter: SIGSEGV for vector.mask, vector.transfer_write
// KIND: crash
// BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 301, batch 77, case 606
// CAUSE: crash | VectorTransferFullPartialRewriter | needs=nothing untested=boolean,mask ops=vector.transfer_write | SIGSEGV
// CAUSE: assert | VectorTransferFullPartialRewriter | needs=nothing untested=boolean,mask ops=vector.transfer_write frame=Operation | assertion 'Expected op to be inside automatic allocation scope' in Operation
// CAUSE: crash | VectorTransferFullPartialRewriter | needs=nothing untested=boolean,mask ops=vector.transfer_write frame=vector::splitFullAndPartialTransfer | SIGSEGV in vector::splitFullAndPartialTransfer
// FORMAT: 2
//
// SIGSEGV

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1x1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c1] : vector<1xi32>, memref<1x1xi32> } : vector<1xi1>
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
