// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldPadWithPackOp: invalid output for linalg.pack, tensor.pad
// KIND: invalid-output
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldPadWithPackOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 109, case 1108
// CAUSE: invalid-output | FoldPadWithPackOp | needs=nothing untested=unit-dim ops=linalg.pack,tensor.pad | expected 'T' for the packed domain value, got 'T'
// FORMAT: 2
//
// expected 'tensor<1x1x3x3xi32>' for the packed domain value, got 'tensor<2x1x3x3xi32>'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: tensor<2x3xi32>, %arg2: tensor<2x1x3x3xi32>) -> tensor<2x1x3x3xi32> {
    %padded = tensor.pad %arg1 low[0, 0] high[2, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i32
    } : tensor<2x3xi32> to tensor<4x3xi32>
    %pack = linalg.pack %padded padding_value(%arg0 : i32) inner_dims_pos = [1, 0] inner_tiles = [3, 3] into %arg2 : tensor<4x3xi32> -> tensor<2x1x3x3xi32>
    return %pack : tensor<2x1x3x3xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}
