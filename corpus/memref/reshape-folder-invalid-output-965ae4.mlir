// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: ReshapeFolder: invalid output for memref.expand_shape (alias)
// KIND: invalid-output
// BLAME: expand-strided-metadata: ReshapeFolder
// AFFECTS: 24.0.0git
// ORIGIN: memory/views, seed 301, batch 146, case 1736
// CAUSE: invalid-output | ReshapeFolder | needs=alias untested=dynamic-size ops=memref.expand_shape | expected result type with stride = N instead of dynamic in dim = N
// FORMAT: 2
//
// expected result type with stride = 0 instead of dynamic in dim = 0

func.func @f(%arg0: memref<?xi32>) -> memref<2x?xi32> {
  %c0 = arith.constant 0 : index
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, %c0] : memref<?xi32> into memref<2x?xi32>
  return %expand_shape : memref<2x?xi32>
}
