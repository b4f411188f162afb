// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldStaticZeroPadding: assertion 'invalid index for value range' in llvm::detail::indexed_accessor_range_base::operator[] for tensor.pad (dynamic-size, extreme-value)
// KIND: assert
// BLAME: canonicalize: FoldStaticZeroPadding
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/folding, seed 7, batch 89, case 190
// CAUSE: assert | FoldStaticZeroPadding | needs=dynamic-size,extreme-value untested=negative-value ops=tensor.pad | assertion 'invalid index for value range' in llvm::detail::indexed_accessor_range_base::operator[]
// CAUSE: crash | FoldStaticZeroPadding | needs=dynamic-size,extreme-value,negative-value ops=tensor.pad frame=getAsOpFoldResult | SIGSEGV in getAsOpFoldResult
// FORMAT: 2
//
// assertion 'invalid index for value range' in llvm::detail::indexed_accessor_range_base::operator[]

func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32) -> tensor<?x?xi32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %arg0 low[0, 0] high[%c-9223372036854775808, %c1] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : i32
  } : tensor<2x2xi32> to tensor<?x?xi32>
  return %padded : tensor<?x?xi32>
}
