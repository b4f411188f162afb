// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldConsumerPackWithProducerLinalgTransposeOp: invalid output for linalg.pack, linalg.transpose (encoding)
// KIND: invalid-output
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldConsumerPackWithProducerLinalgTransposeOp
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 4, batch 328, case 1098
// CAUSE: invalid-output | FoldConsumerPackWithProducerLinalgTransposeOp | needs=encoding untested=unit-dim ops=linalg.pack,linalg.structured | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<1x1x2x2xi8>') doesn't match function result type ('tensor<1x1x2x2xi8, "layout">') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x1xi8, "layout">, %arg1: tensor<2x1xi8, "layout">, %arg2: tensor<1x1x2x2xi8, "layout">, %arg3: i8) -> tensor<1x1x2x2xi8, "layout"> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x1xi8, "layout">) outs(%arg1 : tensor<2x1xi8, "layout">) permutation = [0, 1] 
    %pack = linalg.pack %transposed padding_value(%arg3 : i8) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<2x1xi8, "layout"> -> tensor<1x1x2x2xi8, "layout">
    return %pack : tensor<1x1x2x2xi8, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}
