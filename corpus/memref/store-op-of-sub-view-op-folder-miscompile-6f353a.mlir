// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//
// TITLE: StoreOpOfSubViewOpFolder: new undefined behaviour for memref.store, memref.subview (layout)
// KIND: miscompile
// BLAME: fold-memref-alias-ops: StoreOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 26, case 674
// OUTPUT: 22.1.8 with assertions=b9b9e22f, 22.1.8=b9b9e22f
// CAUSE: miscompile | StoreOpOfSubViewOpFolder | needs=layout untested=alias,unit-dim ops=memref.access,memref.subview | undefined
// FORMAT: 2
//
// new undefined behaviour: memref.store is out of bounds
// input %arg0: memref<1x2x1xi32, strided<[?, ?, ?]>> = [[[2], [3]]]
// input %arg1: i32 = 1
// expected %arg0 after the call = [[[2], [1]]]
// expected the whole allocation of %arg0 after the call = [2, 2, 4, 2, 2, 1]
// access: memref.store 1 of 1 in @f of the output

func.func @f(%arg0: memref<1x2x1xi32, strided<[?, ?, ?]>>, %arg1: i32) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<1x2x1xi32, strided<[?, ?, ?]>> to memref<1x2xi32, strided<[?, ?]>>
  memref.store %arg1, %subview[%c0, %c1] : memref<1x2xi32, strided<[?, ?]>>
  return
}
