// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: LoadOpOfSubViewOpFolder: wrong result for memref.load, memref.subview (layout)
// KIND: miscompile
// BLAME: fold-memref-alias-ops: LoadOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/views, seed 1, batch 99, case 15
// OUTPUT: 22.1.8 with assertions=6528396f, 22.1.8=6528396f
// CAUSE: miscompile | LoadOpOfSubViewOpFolder | needs=layout untested=alias,unit-dim ops=memref.access,memref.subview | value
// CAUSE: invalid-output | AccessOpOfSubViewOpFolder | needs=nothing untested=alias ops=memref.access,memref.subview | 'affine.apply' op created with unregistered dialect. If this is intended, please call allowUnregisteredDialectsN on the MLIRContext, or use -allow-unregistered-
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2x2x2xi8, strided<[?, ?, ?]>> = [[[-3, 0], [-1, 0]], [[4, -4], [3, 2]]]
// expected result 0 = -1
// actual   result 0 = 0

func.func @f(%arg0: memref<2x2x2xi8, strided<[?, ?, ?]>>) -> i8 {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<2x2x2xi8, strided<[?, ?, ?]>> to memref<1x2xi8, strided<[?, ?]>>
  %0 = memref.load %subview[%c0, %c1] : memref<1x2xi8, strided<[?, ?]>>
  return %0 : i8
}
