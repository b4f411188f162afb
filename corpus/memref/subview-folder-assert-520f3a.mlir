// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: SubviewFolder: assertion 'mismatch between computed stride and result type stride' in llvm::FailureOr for memref.subview (layout, stride)
// KIND: assert
// BLAME: expand-strided-metadata: SubviewFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 3, batch 51, case 795
// CAUSE: assert | SubviewFolder | needs=layout,stride untested=alias,unit-dim ops=memref.subview frame=libMLIR.so+824 | assertion 'mismatch between computed stride and result type stride' in llvm::FailureOr
// CAUSE: invalid-output | SubviewFolder | needs=layout,stride untested=alias,unit-dim ops=memref.subview | expected result type with stride = N instead of N in dim = N
// FORMAT: 2
//
// assertion 'mismatch between computed stride and result type stride' in llvm::FailureOr

func.func @f(%arg0: memref<1x2xi32, strided<[1, 1]>>) -> memref<1xi32, strided<[1]>> {
  %subview = memref.subview %arg0[0, 0] [1, 1] [1, 2] : memref<1x2xi32, strided<[1, 1]>> to memref<1xi32, strided<[1]>>
  return %subview : memref<1xi32, strided<[1]>>
}
