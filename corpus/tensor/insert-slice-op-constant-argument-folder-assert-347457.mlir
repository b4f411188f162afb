// RUN: mlir-opt %s --canonicalize
//
// TITLE: InsertSliceOpConstantArgumentFolder: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for tensor.insert_slice (extreme-value, negative-value)
// KIND: assert
// BLAME: canonicalize: InsertSliceOpConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#223336
// ORIGIN: linalg/folding, seed 5
// CAUSE: assert | InsertSliceOpConstantArgumentFolder | needs=extreme-value,negative-value untested=stride ops=tensor.insert_slice frame=libMLIR.so+6dc | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | InsertSliceOpConstantArgumentFolder | needs=extreme-value,negative-value untested=stride ops=tensor.insert_slice frame=foldDynamicIndexList | SIGSEGV in foldDynamicIndexList
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

func.func @f(%arg0: tensor<2x4xi32>, %arg1: tensor<5x4xi32>) -> tensor<2x4xi32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[1, 0] [5, 4] [%c-9223372036854775808, 1] : tensor<5x4xi32> into tensor<2x4xi32>
  return %inserted_slice : tensor<2x4xi32>
}
