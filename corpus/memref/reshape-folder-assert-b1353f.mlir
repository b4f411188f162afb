// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: ReshapeFolder: assertion 'There must be at most one dynamic size per group' in llvm::SmallVector for memref.expand_shape (alias, layout)
// KIND: assert
// BLAME: expand-strided-metadata: ReshapeFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/memory, seed 61, batch 207, case 165
// CAUSE: assert | ReshapeFolder | needs=alias,layout untested=dynamic-size ops=memref.expand_shape frame=libMLIR.so+9ae | assertion 'There must be at most one dynamic size per group' in llvm::SmallVector
// CAUSE: crash | ReshapeFolder | needs=alias,layout untested=dynamic-size ops=memref.expand_shape frame=dispatchIndexOpFoldResult | SIGSEGV in IntegerAttr::getValue
// FORMAT: 2
//
// assertion 'There must be at most one dynamic size per group' in llvm::SmallVector

func.func @f(%arg0: memref<?xf32, strided<[?], offset: ?>>) -> memref<?x?xf32, strided<[?, ?], offset: ?>> {
  %c0 = arith.constant 0 : index
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, %c0] : memref<?xf32, strided<[?], offset: ?>> into memref<?x?xf32, strided<[?, ?], offset: ?>>
  return %expand_shape : memref<?x?xf32, strided<[?, ?], offset: ?>>
}
