// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: VectorTransferFullPartialRewriter: new undefined behaviour for vector.transfer_read
// KIND: miscompile
// BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 51, batch 90, case 178
// OUTPUT: 22.1.8 with assertions=68331553, 22.1.8=68331553
// CAUSE: miscompile | VectorTransferFullPartialRewriter | needs=nothing ops=vector.transfer_read | undefined
// FORMAT: 2
//
// new undefined behaviour: memref.subview is out of bounds
// input %arg0: memref<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: i32 = -2
// expected result 0 = [[-2, -2], [-2, -2]]
// expected %arg0 after the call = [[2, 3], [1, 3]]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2xi32>, %arg1: i32) -> vector<2x2xi32> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c3], %arg1 : memref<2x2xi32>, vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield 
  }
}
