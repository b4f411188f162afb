// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//
// TITLE: StoreOpOfCollapseShapeOpFolder: wrong result for memref.collapse_shape, vector.store (vector-access)
// KIND: miscompile
// BLAME: fold-memref-alias-ops: StoreOpOfCollapseShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 2, case 1
// OUTPUT: 22.1.8 with assertions=51f8662a, 22.1.8=51f8662a
// CAUSE: miscompile | StoreOpOfCollapseShapeOpFolder | needs=vector-access untested=alias ops=memref.collapse_shape,vector.store | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2x2xi32> = [[[2, 3], [1, 3]], [[-2, -4], [-4, -1]]]
// input %arg1: vector<2x2xi32> = [[4, -4], [-2, 1]]
// expected %arg0 after the call = [[[4, -4], [1, 3]], [[-2, 1], [-4, -1]]]
// actual   %arg0 after the call = [[[4, -4], [-2, 1]], [[-2, -4], [-4, -1]]]
// first difference at [0, 1, 0]: expected 1, actual -2
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<2x2x2xi32>, %arg1: vector<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<2x2x2xi32> into memref<2x4xi32>
  vector.store %arg1, %collapse_shape[%c0, %c0] : memref<2x4xi32>, vector<2x2xi32>
  return
}
