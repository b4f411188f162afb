// RUN: mlir-opt %s --canonicalize
//
// TITLE: ComposeCollapseOfExpandOp: invalid output for tensor.collapse_shape, tensor.expand_shape
// KIND: invalid-output
// BLAME: canonicalize: ComposeCollapseOfExpandOp
// AFFECTS: 24.0.0git
// ORIGIN: linalg/folding, seed 7, batch 88, case 1129
// CAUSE: invalid-output | ComposeCollapseOfExpandOp | needs=nothing untested=dynamic-size,rank-0 ops=tensor.collapse_shape,tensor.expand_shape | 'tensor.expand_shape' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.expand_shape' op incorrect number of dynamic sizes, has 0, expected 1

func.func @f(%arg0: tensor<i32>) -> tensor<?xi32> {
  %c1 = arith.constant 1 : index
  %expanded = tensor.expand_shape %arg0 [] output_shape [%c1, %c1] : tensor<i32> into tensor<?x?xi32>
  %collapsed = tensor.collapse_shape %expanded [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  return %collapsed : tensor<?xi32>
}
