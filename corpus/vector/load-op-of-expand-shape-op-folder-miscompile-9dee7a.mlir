// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//
// TITLE: LoadOpOfExpandShapeOpFolder: new undefined behaviour for memref.expand_shape, vector.transfer_read
// KIND: miscompile
// BLAME: fold-memref-alias-ops: LoadOpOfExpandShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 48, case 340
// OUTPUT: 22.1.8 with assertions=f6678c40, 22.1.8=f6678c40
// CAUSE: miscompile | LoadOpOfExpandShapeOpFolder | needs=nothing untested=alias,boolean,mask ops=memref.expand_shape,vector.transfer_read | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_read is out of bounds
// input %arg0: memref<2x2xi32> = [[1, 2], [3, 4]]
// input %arg1: vector<2x1xi1> = [[1], [1]]
// input %arg2: i32 = 7
// expected result 0 = [[3], [4]]
// expected %arg0 after the call = [[1, 2], [3, 4]]

func.func @f(%arg0: memref<2x2xi32>, %arg1: vector<2x1xi1>, %arg2: i32) -> vector<2x1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [2, 2, 1] : memref<2x2xi32> into memref<2x2x1xi32>
  %0 = vector.transfer_read %expand_shape[%c1, %c0, %c0], %arg2, %arg1 {in_bounds = [true, true]} : memref<2x2x1xi32>, vector<2x1xi32>
  return %0 : vector<2x1xi32>
}
