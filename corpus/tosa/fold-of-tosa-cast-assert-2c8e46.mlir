// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.cast: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] (rare-type)
// KIND: assert
// BLAME: canonicalize: fold of tosa.cast
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 42, batch 90, case 146
// CAUSE: assert | fold of tosa.cast | needs=rare-type untested=rank-0 ops=tosa.cast:int-to-int frame=AsmPrinter::Impl::printDenseIntOrFPElementsAttr | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// CAUSE: crash | fold of tosa.cast | needs=rare-type untested=rank-0 ops=tosa.cast:int-to-int frame=AsmPrinter::Impl::printDenseIntOrFPElementsAttr | SIGSEGV in AsmPrinter::Impl::printDenseIntOrFPElementsAttr
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

func.func @f() -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<-2121969782> : tensor<i32>}> : () -> tensor<i32>
  %1 = tosa.cast %0 : (tensor<i32>) -> tensor<i0>
  %2 = tosa.cast %1 : (tensor<i0>) -> tensor<i32>
  return %2 : tensor<i32>
}
