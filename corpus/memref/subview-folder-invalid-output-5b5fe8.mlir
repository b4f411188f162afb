// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: SubviewFolder: invalid output for memref.copy, memref.subview (alias, negative-value)
// KIND: invalid-output
// BLAME: expand-strided-metadata: SubviewFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/from-linalg, seed 1, batch 6, case 87
// CAUSE: invalid-output | SubviewFolder | needs=alias,negative-value untested=unit-dim ops=memref.copy,memref.subview | expected offsets to be non-negative, but got N
// FORMAT: 2
//
// expected offsets to be non-negative, but got -1
//
// FRONT-END: --canonicalize '--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map' --expand-strided-metadata
//> func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<1xf32>) -> tensor<2xf32> {
//>   %inserted_slice = tensor.insert_slice %arg0 into %arg0[0] [2] [1] : tensor<2xf32> into tensor<2xf32>
//>   %extracted_slice = tensor.extract_slice %inserted_slice[0] [2] [1] : tensor<2xf32> to tensor<2xf32>
//>   %c-1 = arith.constant -1 : index
//>   %inserted_slice_0 = tensor.insert_slice %arg1 into %extracted_slice[%c-1] [1] [2] : tensor<1xf32> into tensor<2xf32>
//>   return %inserted_slice_0 : tensor<2xf32>
//> }

func.func @f(%arg0: memref<2xf32>, %arg1: memref<1xf32>) {
  %c-1 = arith.constant -1 : index
  %subview = memref.subview %arg0[%c-1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: ?>>
  memref.copy %arg1, %subview : memref<1xf32> to memref<1xf32, strided<[1], offset: ?>>
  return
}
