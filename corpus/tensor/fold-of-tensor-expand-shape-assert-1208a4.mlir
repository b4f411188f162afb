// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tensor.expand_shape: assertion 'cannot get element count of dynamic shaped type' in ShapedType::getNumElements
// KIND: assert
// BLAME: canonicalize: fold of tensor.expand_shape
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#183785
// ORIGIN: linalg/folding, seed 5, batch 43, case 120
// CAUSE: assert | fold of tensor.expand_shape | needs=nothing untested=dynamic-size,rank-0 ops=tensor.expand_shape frame=libMLIR.so+5e4 | assertion 'cannot get element count of dynamic shaped type' in ShapedType::getNumElements
// CAUSE: invalid-output | fold of tensor.expand_shape | needs=dynamic-size untested=rank-0 ops=tensor.expand_shape | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'cannot get element count of dynamic shaped type' in ShapedType::getNumElements

func.func @f(%arg0: index) -> tensor<?xi32> {
  %cst = arith.constant dense<1> : tensor<i32>
  %expanded = tensor.expand_shape %cst [] output_shape [%arg0] : tensor<i32> into tensor<?xi32>
  return %expanded : tensor<?xi32>
}
