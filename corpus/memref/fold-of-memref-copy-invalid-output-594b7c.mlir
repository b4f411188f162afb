// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of memref.copy: invalid output for memref.cast (unit-dim)
// KIND: invalid-output
// BLAME: canonicalize: fold of memref.copy
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 51, batch 32, case 466
// CAUSE: invalid-output | fold of memref.copy | needs=unit-dim untested=alias,dynamic-size ops=memref.cast,memref.copy | 'memref.copy' op requires the same shape for all operands
// FORMAT: 2
//
// 'memref.copy' op requires the same shape for all operands

func.func @f(%arg0: memref<1xi32>, %arg1: memref<2xi32>) {
  %cast = memref.cast %arg1 : memref<2xi32> to memref<?xi32>
  memref.copy %arg0, %cast : memref<1xi32> to memref<?xi32>
  return
}
