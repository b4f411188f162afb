// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposeOuterUnitDimsUnPackOpPattern: assertion 'unexpected staticSizes not equal to rank of source' in tensor::ExtractSliceOp::inferResultType for linalg.unpack
// KIND: assert
// BLAME: apply_patterns.linalg.decompose_pack_unpack: DecomposeOuterUnitDimsUnPackOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 1, batch 95, case 68
// CAUSE: assert | DecomposeOuterUnitDimsUnPackOpPattern | needs=nothing untested=unit-dim ops=linalg.unpack frame=tensor::ExtractSliceOp::inferResultType | assertion 'unexpected staticSizes not equal to rank of source' in tensor::ExtractSliceOp::inferResultType
// CAUSE: invalid-output | DecomposeOuterUnitDimsUnPackOpPattern | needs=nothing untested=unit-dim ops=linalg.unpack | expected N offset values, got N
// FORMAT: 2
//
// assertion 'unexpected staticSizes not equal to rank of source' in tensor::ExtractSliceOp::inferResultType

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x1x1xi32>, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x1x1xi32> -> tensor<1x2xi32>
    return %unpack : tensor<1x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
