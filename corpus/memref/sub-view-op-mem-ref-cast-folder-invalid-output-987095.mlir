// RUN: mlir-opt %s --canonicalize
//
// TITLE: SubViewOpMemRefCastFolder: invalid output for memref.cast, memref.copy, memref.subview
// KIND: invalid-output
// BLAME: canonicalize: SubViewOpMemRefCastFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 46, batch 60, case 394
// CAUSE: invalid-output | SubViewOpMemRefCastFolder | needs=nothing untested=alias,dynamic-size,unit-dim ops=memref.cast,memref.copy,memref.subview | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 0 >= 0

func.func @f(%arg0: memref<1xf32>, %arg1: memref<0xf32>) {
  %cast = memref.cast %arg1 : memref<0xf32> to memref<?xf32>
  %subview = memref.subview %cast[0] [1] [1] : memref<?xf32> to memref<1xf32, strided<[1]>>
  memref.copy %arg0, %subview : memref<1xf32> to memref<1xf32, strided<[1]>>
  return
}
