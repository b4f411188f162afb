// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldPadWithPackOp: assertion 'Iteratees do not have equal length' in llvm::zip_equal for linalg.pack, tensor.pad
// KIND: assert
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldPadWithPackOp
// AFFECTS: 22.1.8 with assertions, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 257, case 183
// CAUSE: assert | FoldPadWithPackOp | needs=nothing untested=unit-dim ops=linalg.pack,tensor.pad | assertion 'Iteratees do not have equal length' in llvm::zip_equal
// FORMAT: 2
//
// assertion 'Iteratees do not have equal length' in llvm::zip_equal

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: f32, %arg1: tensor<1x2x3x1xf32>, %arg2: tensor<2x1x2xf32>) -> tensor<1x2x3x1xf32> {
    %padded = tensor.pad %arg2 low[0, 0, 0] high[1, 0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg0 : f32
    } : tensor<2x1x2xf32> to tensor<3x1x2xf32>
    %pack = linalg.pack %padded outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [1] into %arg1 : tensor<3x1x2xf32> -> tensor<1x2x3x1xf32>
    return %pack : tensor<1x2x3x1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: FoldPadWithPackOp: invalid output for linalg.pack, linalg.transpose, tensor.pad
//| // KIND: invalid-output
//| // BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldPadWithPackOp
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/tensor-patterns, seed 3, batch 8, case 590
//| // CAUSE: invalid-output | FoldPadWithPackOp | needs=nothing untested=unit-dim ops=linalg.pack,linalg.structured,tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // CAUSE: assert | FoldPadWithPackOp | needs=nothing untested=unit-dim ops=linalg.pack,tensor.pad | assertion 'Iteratees do not have equal length' in llvm::zip_equal
//| // FORMAT: 2
//| //
//| // type of return operand 0 ('tensor<2x1x1x2x1xf32>') doesn't match function result type ('tensor<2x1x3x2x1xf32>') in function @f
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x1x1xf32>, %arg1: tensor<2x1x3x2x1xf32>, %arg2: tensor<1x2x1xf32>, %arg3: f32) -> tensor<2x1x3x2x1xf32> {
//|     %transposed = linalg.transpose ins(%arg0 : tensor<2x1x1xf32>) outs(%arg2 : tensor<1x2x1xf32>) permutation = [2, 0, 1]
//|     %padded = tensor.pad %transposed low[0, 0, 0] high[0, 0, 2] {
//|     ^bb0(%arg4: index, %arg5: index, %arg6: index):
//|       tensor.yield %arg3 : f32
//|     } : tensor<1x2x1xf32> to tensor<1x2x3xf32>
//|     %pack = linalg.pack %padded padding_value(%arg3 : f32) outer_dims_perm = [1, 0, 2] inner_dims_pos = [0, 1] inner_tiles = [2, 1] into %arg1 : tensor<1x2x3xf32> -> tensor<2x1x3x2x1xf32>
//|     return %pack : tensor<2x1x3x2x1xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.tensor.fold_into_pack_and_unpack
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
