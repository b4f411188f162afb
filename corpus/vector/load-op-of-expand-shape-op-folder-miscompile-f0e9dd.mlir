// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//
// TITLE: LoadOpOfExpandShapeOpFolder: new undefined behaviour for memref.expand_shape, vector.load (vector-access)
// KIND: miscompile
// BLAME: fold-memref-alias-ops: LoadOpOfExpandShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 20, case 419
// OUTPUT: 22.1.8 with assertions=a11f99f5, 22.1.8=a11f99f5
// CAUSE: miscompile | LoadOpOfExpandShapeOpFolder | needs=vector-access untested=alias,unit-dim ops=memref.expand_shape,vector.load | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.load is out of bounds
// input %arg0: memref<1x4xf32> = [[-2.0, 4.0, 2.0, 0.0]]
// expected result 0 = [[-2.0, 4.0], [2.0, 0.0]]
// expected %arg0 after the call = [[-2.0, 4.0, 2.0, 0.0]]
// access: vector.load 1 of 1 in @f of the output

func.func @f(%arg0: memref<1x4xf32>) -> vector<2x2xf32> {
  %c0 = arith.constant 0 : index
  %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [1, 2, 2] : memref<1x4xf32> into memref<1x2x2xf32>
  %0 = vector.load %expand_shape[%c0, %c0, %c0] : memref<1x2x2xf32>, vector<2x2xf32>
  return %0 : vector<2x2xf32>
}
