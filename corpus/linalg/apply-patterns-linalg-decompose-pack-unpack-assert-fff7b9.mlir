// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposeOuterUnitDimsPackOpPattern: assertion 'some outer dims are != 1' in Value for linalg.pack
// KIND: assert
// BLAME: apply_patterns.linalg.decompose_pack_unpack: DecomposeOuterUnitDimsPackOpPattern
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#218109
// ORIGIN: linalg/tensor-patterns, seed 1, batch 95, case 42
// CAUSE: assert | DecomposeOuterUnitDimsPackOpPattern | needs=nothing untested=unit-dim ops=linalg.pack frame=Value | assertion 'some outer dims are != 1' in Value
// FORMAT: 2
//
// assertion 'some outer dims are != 1' in Value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: f32, %arg1: tensor<2x1xf32>, %arg2: tensor<2x1x1xf32>) -> tensor<2x1x1xf32> {
    %pack = linalg.pack %arg1 padding_value(%arg0 : f32) inner_dims_pos = [1] inner_tiles = [1] into %arg2 : tensor<2x1xf32> -> tensor<2x1x1xf32>
    return %pack : tensor<2x1x1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
