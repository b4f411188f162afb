// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//
// TITLE: LoadOpOfSubViewOpFolder: wrong result for memref.subview, vector.load (stride, vector-access)
// KIND: miscompile
// BLAME: fold-memref-alias-ops: LoadOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 41, batch 76, case 684
// OUTPUT: 22.1.8 with assertions=45c11f3c, 22.1.8=45c11f3c
// CAUSE: miscompile | LoadOpOfSubViewOpFolder | needs=stride,vector-access untested=alias ops=memref.subview,vector.load | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<3x2xindex> = [[3, -1], [1, -3], [-2, 4]]
// expected result 0 = [[3, -1], [-2, 4]]
// actual   result 0 = [[3, -1], [1, -3]]
// first difference at [1, 0]: expected -2, actual 1
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: memref<3x2xindex>) -> vector<2x2xindex> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, 0] [2, 2] [2, 1] : memref<3x2xindex> to memref<2x2xindex, strided<[4, 1]>>
  %0 = vector.load %subview[%c0, %c0] : memref<2x2xindex, strided<[4, 1]>>, vector<2x2xindex>
  return %0 : vector<2x2xindex>
}

// WITNESS: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//| //
//| // TITLE: LoadOpOfSubViewOpFolder: wrong result for memref.subview, vector.load (vector-access)
//| // KIND: miscompile
//| // BLAME: fold-memref-alias-ops: LoadOpOfSubViewOpFolder
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/views, seed 73, batch 218, case 102
//| // OUTPUT: 22.1.8 with assertions=83bded29, 22.1.8=83bded29
//| // CAUSE: miscompile | LoadOpOfSubViewOpFolder | needs=vector-access untested=alias,unit-dim ops=memref.subview,vector.load | value
//| // CAUSE: invalid-output | AccessOpOfSubViewOpFolder | needs=nothing untested=alias ops=memref.access,memref.subview,vector.broadcast | 'affine.apply' op created with unregistered dialect. If this is intended, please call allowUnregisteredDialectsN on the MLIRContext, or use -allow-unregistered-
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: memref<2x2x1xi32> = [[[2], [3]], [[1], [3]]]
//| // expected result 0 = [[2], [1]]
//| // actual   result 0 = [[2], [3]]
//| // first difference at [1, 0]: expected 1, actual 3
//| // native execution: the output does not lower to LLVM and run
//|
//| func.func @f(%arg0: memref<2x2x1xi32>) -> vector<2x1xi32> {
//|   %c0 = arith.constant 0 : index
//|   %subview = memref.subview %arg0[0, 0, 0] [2, 1, 1] [1, 1, 1] : memref<2x2x1xi32> to memref<2x1xi32, strided<[2, 1]>>
//|   %0 = vector.load %subview[%c0, %c0] : memref<2x1xi32, strided<[2, 1]>>, vector<2x1xi32>
//|   return %0 : vector<2x1xi32>
//| }
