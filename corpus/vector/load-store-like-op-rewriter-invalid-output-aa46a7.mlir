// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: LoadStoreLikeOpRewriter: invalid output for vector.transfer_read
// KIND: invalid-output
// BLAME: apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 1, batch 20, case 475
// CAUSE: invalid-output | LoadStoreLikeOpRewriter | needs=nothing ops=vector.transfer_read | offset N is out-of-bounds: N >= N
// CAUSE: invalid-output | TransferOpRewriter | needs=nothing ops=vector.transfer_read | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 2 is out-of-bounds: 2 >= 2

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1x1x2xi32>, %arg1: i32) -> vector<2x2x2xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = vector.transfer_read %arg0[%c0, %c0, %c2], %arg1 : memref<1x1x2xi32>, vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.extract_address_computations
    } : !transform.any_op
    transform.yield 
  }
}
