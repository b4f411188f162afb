// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: FoldConsumerPackWithProducerLinalgTransposeOp: wrong result for linalg.pack, linalg.transpose
// KIND: miscompile
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldConsumerPackWithProducerLinalgTransposeOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 62, batch 258, case 1029
// OUTPUT: 22.1.8 with assertions=a79bebae, 22.1.8=a79bebae
// CAUSE: miscompile | FoldConsumerPackWithProducerLinalgTransposeOp | needs=nothing untested=unit-dim ops=linalg.pack,linalg.structured | value
// CAUSE: miscompile | fold of linalg.pack | needs=nothing untested=unit-dim ops=linalg.pack | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i8 = -3
// input %arg1: tensor<2x1x2xi8> = [[[0, -1]], [[0, 4]]]
// input %arg2: tensor<2x1xi8> = [[-4], [3]]
// expected result 0 = [[[1, -3]], [[1, -3]]]
// actual   result 0 = [[[1, 1]], [[1, 1]]]
// first difference at [0, 0, 1]: expected -3, actual 1
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i8, %arg1: tensor<2x1x2xi8>, %arg2: tensor<2x1xi8>) -> tensor<2x1x2xi8> {
    %cst = arith.constant dense<1> : tensor<1x2xi8>
    %transposed = linalg.transpose ins(%cst : tensor<1x2xi8>) outs(%arg2 : tensor<2x1xi8>) permutation = [1, 0] 
    %pack = linalg.pack %transposed padding_value(%arg0 : i8) inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<2x1xi8> -> tensor<2x1x2xi8>
    return %pack : tensor<2x1x2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}
