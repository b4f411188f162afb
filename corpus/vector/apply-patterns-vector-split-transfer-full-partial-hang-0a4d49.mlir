// RUN: timeout 10 mlir-opt %s --transform-interpreter
//
// TITLE: apply_patterns.vector.split_transfer_full_partial: does not finish for vector.transfer_write
// KIND: hang
// BLAME: apply_patterns.vector.split_transfer_full_partial
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 21, case 639
// CAUSE: hang | apply_patterns.vector.split_transfer_full_partial | needs=nothing ops=vector.transfer_write | does not finish
// FORMAT: 2
//
// does not finish

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<3xi32>, %arg1: index, %arg2: memref<3x3xi32>) {
    %c2 = arith.constant 2 : index
    vector.transfer_write %arg0, %arg2[%c2, %arg1] : vector<3xi32>, memref<3x3xi32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: timeout 10 mlir-opt %s --transform-interpreter
//| //
//| // TITLE: apply_patterns.vector.split_transfer_full_partial: does not finish for vector.transfer_read
//| // KIND: hang
//| // BLAME: apply_patterns.vector.split_transfer_full_partial
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/transfer-lowering, seed 1, batch 38, case 165
//| // CAUSE: hang | apply_patterns.vector.split_transfer_full_partial | needs=nothing ops=vector.transfer_read | does not finish
//| // FORMAT: 2
//| //
//| // does not finish
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i8, %arg1: memref<3x2x4xi8>) -> vector<1x4xi8> {
//|     %c0 = arith.constant 0 : index
//|     %c1 = arith.constant 1 : index
//|     %0 = vector.transfer_read %arg1[%c1, %c0, %c1], %arg0 : memref<3x2x4xi8>, vector<1x4xi8>
//|     return %0 : vector<1x4xi8>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
