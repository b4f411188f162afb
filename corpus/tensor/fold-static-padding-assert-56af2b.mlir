// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldStaticPadding: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for tensor.pad (dynamic-size, extreme-value, negative-value)
// KIND: assert
// BLAME: canonicalize: FoldStaticPadding
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/folding, seed 43, batch 179, case 970
// CAUSE: assert | FoldStaticPadding | needs=dynamic-size,extreme-value,negative-value ops=tensor.pad | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// CAUSE: crash | FoldStaticPadding | needs=dynamic-size,extreme-value,negative-value ops=tensor.pad frame=printDynamicIndexList | SIGSEGV in printDynamicIndexList
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

func.func @f(%arg0: i32, %arg1: tensor<2x1x2xi32>, %arg2: index, %arg3: index, %arg4: index) -> tensor<?x?x?xi32> {
  %c0 = arith.constant 0 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %padded = tensor.pad %arg1 low[2, %arg2, %arg3] high[%c0, %c-9223372036854775808, %arg4] {
  ^bb0(%arg5: index, %arg6: index, %arg7: index):
    tensor.yield %arg0 : i32
  } : tensor<2x1x2xi32> to tensor<?x?x?xi32>
  return %padded : tensor<?x?x?xi32>
}
