// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: TransferWriteNonPermutationLowering: invalid output for vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: apply_patterns.vector.transfer_permutation_patterns: TransferWriteNonPermutationLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#144893
// ORIGIN: linalg/tensor-patterns, seed 2, batch 125, case 243
// CAUSE: invalid-output | TransferWriteNonPermutationLowering | needs=mask untested=boolean,permutation ops=vector.transfer_write | 'vector.transfer_write' op inferred mask type ('T') and mask operand type ('T') don't match
// FORMAT: 2
//
// 'vector.transfer_write' op inferred mask type ('vector<2x1x2xi1>') and mask operand type ('vector<2x2x1xi1>') don't match

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: index, %arg2: index, %arg3: index, %arg4: vector<2x2xi32>, %arg5: vector<2x2xi1>) -> tensor<2x2x2xi32> {
    %0 = vector.transfer_write %arg4, %arg0[%arg1, %arg2, %arg3], %arg5 {permutation_map = #map} : vector<2x2xi32>, tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.transfer_permutation_patterns
    } : !transform.any_op
    transform.yield 
  }
}
