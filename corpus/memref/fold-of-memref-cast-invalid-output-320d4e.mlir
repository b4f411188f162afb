// RUN: mlir-opt %s --canonicalize
//
// TITLE: SubViewOpMemRefCastFolder: invalid output for memref.cast, memref.subview
// KIND: invalid-output
// BLAME: canonicalize: SubViewOpMemRefCastFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 3, batch 37, case 656
// CAUSE: invalid-output | fold of memref.cast | needs=nothing untested=alias,dynamic-size,unit-dim ops=memref.cast,memref.subview | offset N is out-of-bounds: N >= N
// CAUSE: invalid-output | SubViewOpMemRefCastFolder | needs=nothing untested=alias,dynamic-size,unit-dim ops=memref.cast,memref.subview | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 1 is out-of-bounds: 1 >= 1

func.func @f(%arg0: memref<1x1xi32>) -> memref<?x2xi32, strided<[1, 1], offset: 1>> {
  %cast = memref.cast %arg0 : memref<1x1xi32> to memref<?x?xi32, strided<[1, 1]>>
  %subview = memref.subview %cast[0, 1] [1, 2] [1, 1] : memref<?x?xi32, strided<[1, 1]>> to memref<1x2xi32, strided<[1, 1], offset: 1>>
  %cast_0 = memref.cast %subview : memref<1x2xi32, strided<[1, 1], offset: 1>> to memref<?x2xi32, strided<[1, 1], offset: 1>>
  return %cast_0 : memref<?x2xi32, strided<[1, 1], offset: 1>>
}
