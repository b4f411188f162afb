// RUN: mlir-opt %s --expand-realloc
//
// TITLE: ExpandReallocOpPattern: invalid output for memref.realloc (zero-dim)
// KIND: invalid-output
// BLAME: expand-realloc: ExpandReallocOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 72, batch 222, case 176
// CAUSE: invalid-output | ExpandReallocOpPattern | needs=zero-dim ops=memref.realloc | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 0 >= 0

func.func @f(%arg0: memref<2xf32>) {
  %0 = memref.realloc %arg0 : memref<2xf32> to memref<0xf32>
  return
}
