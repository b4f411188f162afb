// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldUnpackWithExtractSliceOp: invalid output for linalg.unpack, tensor.extract_slice (encoding)
// KIND: invalid-output
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldUnpackWithExtractSliceOp
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tensor-patterns, seed 301, batch 119, case 564
// CAUSE: invalid-output | FoldUnpackWithExtractSliceOp | needs=encoding untested=unit-dim ops=linalg.unpack,tensor.extract_slice | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<2x2xi32>') doesn't match function result type ('tensor<2x2xi32, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x1x3x2xi32, "layout">, %arg1: tensor<2x3xi32, "layout">) -> tensor<2x2xi32, "layout"> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %arg1 : tensor<1x1x3x2xi32, "layout"> -> tensor<2x3xi32, "layout">
    %extracted_slice = tensor.extract_slice %unpack[0, 0] [2, 2] [1, 1] : tensor<2x3xi32, "layout"> to tensor<2x2xi32, "layout">
    return %extracted_slice : tensor<2x2xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}
