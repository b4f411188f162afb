// RUN: mlir-opt %s --expand-realloc
//
// TITLE: ExpandReallocOpPattern: invalid output for memref.realloc (unit-dim)
// KIND: invalid-output
// BLAME: expand-realloc: ExpandReallocOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/freeing, seed 1, batch 5, case 163
// CAUSE: invalid-output | ExpandReallocOpPattern | needs=unit-dim ops=memref.realloc | slice along dimension N runs out-of-bounds: N >= N
// FORMAT: 2
//
// slice along dimension 0 runs out-of-bounds: 1 >= 1

func.func @f(%arg0: memref<2xi32>) {
  %0 = memref.realloc %arg0 : memref<2xi32> to memref<1xi32>
  return
}
