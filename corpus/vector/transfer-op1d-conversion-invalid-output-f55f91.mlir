// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: TransferOp1dConversion: invalid output for vector.transfer_write (layout, mixed-types)
// KIND: invalid-output
// BLAME: apply_patterns.vector.transfer_to_scf: TransferOp1dConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 81, batch 117, case 450
// CAUSE: invalid-output | TransferOp1dConversion | needs=layout,mixed-types ops=vector.transfer_write | 'memref.store' op failed to verify that type of 'value' matches element type of 'memref'
// FORMAT: 2
//
// 'memref.store' op failed to verify that type of 'value' matches element type of 'memref'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1xi32>, %arg1: memref<2x1xf32, strided<[2, 2], offset: ?>>, %arg2: vector<1xi1>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0_0], %arg2 : vector<1xi32>, memref<2x1xf32, strided<[2, 2], offset: ?>>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true
    } : !transform.any_op
    transform.yield 
  }
}
