// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposeOuterUnitDimsPackOpPattern: assertion 'incorrect fold result type' in checkFoldResultTypes for linalg.pack
// KIND: assert
// BLAME: apply_patterns.linalg.decompose_pack_unpack: DecomposeOuterUnitDimsPackOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 31, batch 195, case 926
// CAUSE: assert | DecomposeOuterUnitDimsPackOpPattern | needs=nothing untested=dynamic-size,unit-dim ops=linalg.pack | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | DecomposeOuterUnitDimsPackOpPattern | needs=nothing untested=dynamic-size,unit-dim ops=linalg.pack | expected type to be 'T' or a rank-reduced version. (size mismatch)
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x1xi32>, %arg1: index, %arg2: tensor<1x1x?xi32>) -> tensor<1x1x?xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [%arg1] into %arg2 : tensor<1x1xi32> -> tensor<1x1x?xi32>
    return %pack : tensor<1x1x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
