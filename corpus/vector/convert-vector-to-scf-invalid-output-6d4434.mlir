// RUN: mlir-opt %s '--convert-vector-to-scf=lower-tensors full-unroll lower-scalable target-rank=2'
//
// TITLE: UnrollTransferReadConversion: invalid output for vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: convert-vector-to-scf: UnrollTransferReadConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#221307
// ORIGIN: linalg/transfer-lowering, seed 1, batch 51, case 90
// CAUSE: invalid-output | UnrollTransferReadConversion | needs=mask untested=boolean ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: vector<1x1x1xi1>, %arg2: index, %arg3: index, %arg4: index, %arg5: f32) -> vector<1x1x1xf32> {
  %0 = vector.mask %arg1 { vector.transfer_read %arg0[%arg2, %arg3, %arg4], %arg5 : tensor<1x1x1xf32>, vector<1x1x1xf32> } : vector<1x1x1xi1> -> vector<1x1x1xf32>
  return %0 : vector<1x1x1xf32>
}

// WITNESS: mlir-opt %s '--convert-vector-to-scf=lower-tensors full-unroll lower-scalable target-rank=1'
//| //
//| // TITLE: UnrollTransferReadConversion: invalid output for vector.transfer_read (mask)
//| // KIND: invalid-output
//| // BLAME: convert-vector-to-scf: UnrollTransferReadConversion
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/transfer-lowering, seed 1, batch 147, case 554
//| // CAUSE: invalid-output | UnrollTransferReadConversion | needs=mask untested=boolean,permutation ops=vector.transfer_read | 'vector.transfer_read' op inferred mask type ('T') and mask operand type ('T') don't match
//| // FORMAT: 2
//| //
//| // 'vector.transfer_read' op inferred mask type ('vector<3xi1>') and mask operand type ('vector<2xi1>') don't match
//|
//| #map = affine_map<(d0, d1, d2) -> (d1, d0)>
//| func.func @f(%arg0: tensor<2x2x1xi1>, %arg1: i1, %arg2: index, %arg3: index, %arg4: index, %arg5: vector<3x2xi1>) -> vector<2x3xi1> {
//|   %0 = vector.transfer_read %arg0[%arg2, %arg3, %arg4], %arg1, %arg5 {permutation_map = #map} : tensor<2x2x1xi1>, vector<2x3xi1>
//|   return %0 : vector<2x3xi1>
//| }

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: UnrollTransferReadConversion: invalid output for vector.transfer_read (mask, unit-dim)
//| // KIND: invalid-output
//| // BLAME: apply_patterns.vector.transfer_to_scf: UnrollTransferReadConversion
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-lowering, seed 301, batch 96, case 1610
//| // CAUSE: invalid-output | UnrollTransferReadConversion | needs=mask,unit-dim untested=boolean,permutation ops=vector.transfer_read | 'vector.extract' op expected position attribute #N to be a non-negative integer smaller than the corresponding vector dimension or poison N
//| // FORMAT: 2
//| //
//| // 'vector.extract' op expected position attribute #2 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)
//|
//| #map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i32, %arg1: memref<1x1x1xi32>, %arg2: vector<2x1x1xi1>) -> vector<1x2x1xi32> {
//|     %c0 = arith.constant 0 : index
//|     %0 = vector.transfer_read %arg1[%c0, %c0, %c0], %arg0, %arg2 {in_bounds = [false, false, true], permutation_map = #map} : memref<1x1x1xi32>, vector<1x2x1xi32>
//|     return %0 : vector<1x2x1xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.transfer_to_scf full_unroll = true
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
