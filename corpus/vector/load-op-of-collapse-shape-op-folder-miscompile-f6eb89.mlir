// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//
// TITLE: LoadOpOfCollapseShapeOpFolder: wrong result for memref.collapse_shape, vector.load (vector-access)
// KIND: miscompile
// BLAME: fold-memref-alias-ops: LoadOpOfCollapseShapeOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 60, case 214
// OUTPUT: 22.1.8 with assertions=80fdbd67, 22.1.8=80fdbd67
// CAUSE: miscompile | LoadOpOfCollapseShapeOpFolder | needs=vector-access untested=alias ops=memref.collapse_shape,vector.load | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2x2x2xi32> = [[[2, 3], [1, 3]], [[-2, -4], [-4, -1]]]
// expected result 0 = [[2, 3], [-2, -4]]
// actual   result 0 = [[2, 3], [1, 3]]
// first difference at [1, 0]: expected -2, actual 1
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<2x2x2xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<2x2x2xi32> into memref<2x4xi32>
  %0 = vector.load %collapse_shape[%c0, %c0] : memref<2x4xi32>, vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
