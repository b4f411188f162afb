// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: FoldUnpackWithExtractSliceOp: new undefined behaviour for linalg.unpack, tensor.extract_slice
// KIND: miscompile
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldUnpackWithExtractSliceOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 80, case 186
// OUTPUT: 22.1.8 with assertions=9b7ef9ab, 22.1.8=9b7ef9ab
// CAUSE: miscompile | FoldUnpackWithExtractSliceOp | needs=nothing untested=dynamic-size,unit-dim ops=linalg.unpack,tensor.extract_slice | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.unpack gets sizes 2 and 1, which have to be equal
// input %arg0: tensor<2x1x1xf32> = [[[-2.0]], [[4.0]]]
// input %arg1: tensor<1x2xf32> = [[2.0, 0.0]]
// expected result 0 = [[-2.0]]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x1x1xf32>, %arg1: tensor<1x2xf32>) -> tensor<1x?xf32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x1x1xf32> -> tensor<1x2xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %unpack[%c0, 0] [1, %c1] [1, %c1] : tensor<1x2xf32> to tensor<1x?xf32>
    return %extracted_slice : tensor<1x?xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}
