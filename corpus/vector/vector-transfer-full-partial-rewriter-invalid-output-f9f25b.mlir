// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorTransferFullPartialRewriter: invalid output for vector.transfer_write (rare-type, unit-dim)
// KIND: invalid-output
// BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 31, batch 249, case 432
// CAUSE: invalid-output | VectorTransferFullPartialRewriter | needs=rare-type,unit-dim ops=vector.transfer_write | 'memref.cast' op operand type 'T' and result type 'memref<?xNxiN, strided<N>>' are cast incompatible
// FORMAT: 2
//
// 'memref.cast' op operand type 'memref<2x1xi0>' and result type 'memref<?x1xi32, strided<[1, 1]>>' are cast incompatible

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<3x1xi32>, %arg1: vector<2x1xi0>) {
    %c1 = arith.constant 1 : index
    vector.transfer_write %arg1, %arg0[%c1, %c1] : vector<2x1xi0>, memref<3x1xi32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: VectorTransferFullPartialRewriter: invalid output for vector.transfer_write (mixed-types)
//| // KIND: invalid-output
//| // BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/memory, seed 81, batch 237, case 452
//| // CAUSE: invalid-output | VectorTransferFullPartialRewriter | needs=mixed-types ops=vector.transfer_write | 'memref.cast' op operand type 'T' and result type 'memref<NxiN, strided<N>>' are cast incompatible
//| // FORMAT: 2
//| //
//| // 'memref.cast' op operand type 'memref<2x2x2xi32>' and result type 'memref<2x2x2xi8, strided<[4, 2, 1]>>' are cast incompatible
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2x2x2xi8>, %arg1: vector<2x2x2xi32>) {
//|     %c1 = arith.constant 1 : index
//|     %c0 = arith.constant 0 : index
//|     vector.transfer_write %arg1, %arg0[%c0, %c1, %c0] : vector<2x2x2xi32>, memref<2x2x2xi8>
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
