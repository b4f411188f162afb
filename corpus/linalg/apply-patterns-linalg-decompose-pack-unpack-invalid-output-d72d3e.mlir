// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposeOuterUnitDimsPackOpPattern: invalid output for linalg.pack
// KIND: invalid-output
// BLAME: apply_patterns.linalg.decompose_pack_unpack: DecomposeOuterUnitDimsPackOpPattern
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 191, case 905
// CAUSE: invalid-output | DecomposeOuterUnitDimsPackOpPattern | needs=nothing untested=unit-dim ops=linalg.pack | 'linalg.transpose' op dim(result, N) = N doesn't match dim(input, permutationN) = N
// FORMAT: 2
//
// 'linalg.transpose' op dim(result, 1) = 1 doesn't match dim(input, permutation[1]) = 2

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x1x2xi32>, %arg1: tensor<2x1x1x1x2xi32>) -> tensor<2x1x1x1x2xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [2, 0] inner_tiles = [1, 2] into %arg1 : tensor<2x1x2xi32> -> tensor<2x1x1x1x2xi32>
    return %pack : tensor<2x1x1x1x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
