// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: CastAwayTransferReadLeadingOneDim: new undefined behaviour for vector.transfer_read
// KIND: miscompile
// BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayTransferReadLeadingOneDim
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 3, batch 287, case 322
// OUTPUT: 22.1.8 with assertions=86b5a119, 22.1.8=86b5a119
// CAUSE: miscompile | CastAwayTransferReadLeadingOneDim | needs=nothing untested=unit-dim ops=vector.transfer_read | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_read is out of bounds
// input %arg0: index = 1
// input %arg1: i32 = 1
// input %arg2: tensor<2x1xi32> = [[1], [1]]
// input %arg3: index = 1
// expected result 0 = [[1]]

#map = affine_map<(d0, d1) -> (d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: index, %arg1: i32, %arg2: tensor<2x1xi32>, %arg3: index) -> vector<1x1xi32> {
    %0 = vector.transfer_read %arg2[%arg3, %arg0], %arg1 {in_bounds = [false, true], permutation_map = #map} : tensor<2x1xi32>, vector<1x1xi32>
    return %0 : vector<1x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: CastAwayTransferReadLeadingOneDim: new undefined behaviour for vector.transfer_read (permutation, unit-dim)
//| // KIND: miscompile
//| // BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayTransferReadLeadingOneDim
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-lowering, seed 42, batch 113, case 196
//| // OUTPUT: 22.1.8 with assertions=c73ae431, 22.1.8=c73ae431
//| // CAUSE: miscompile | CastAwayTransferReadLeadingOneDim | needs=permutation,unit-dim ops=vector.transfer_read | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: vector.transfer_read is out of bounds
//| // input %arg0: memref<1x1xi32> = [[2]]
//| // input %arg1: i32 = 3
//| // expected result 0 = [[3, 3]]
//| // expected %arg0 after the call = [[2]]
//|
//| #map = affine_map<(d0, d1) -> (d1, d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<1x1xi32>, %arg1: i32) -> vector<1x2xi32> {
//|     %c1 = arith.constant 1 : index
//|     %c0 = arith.constant 0 : index
//|     %0 = vector.transfer_read %arg0[%c0, %c1], %arg1 {permutation_map = #map} : memref<1x1xi32>, vector<1x2xi32>
//|     return %0 : vector<1x2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.cast_away_vector_leading_one_dim
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
