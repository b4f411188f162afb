// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: LoadStoreLikeOpRewriter: invalid output for vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 42, batch 81, case 22
// CAUSE: invalid-output | LoadStoreLikeOpRewriter | needs=mask untested=boolean ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// CAUSE: invalid-output | TransferOpRewriter | needs=mask untested=boolean ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2x2xi32>, %arg1: i32, %arg2: vector<2x2x2xi32>, %arg3: vector<2x2x2xi1>) -> vector<2x2x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg3, %arg2 { vector.transfer_read %arg0[%c0, %c1, %c0], %arg1 {in_bounds = [true, false, true]} : memref<2x2x2xi32>, vector<2x2x2xi32> } : vector<2x2x2xi1> -> vector<2x2x2xi32>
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
