// RUN: mlir-opt %s --flatten-memref
//
// TITLE: MemRefRewritePattern: invalid output for memref.alloca, memref.copy (dynamic-size)
// KIND: invalid-output
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 20, case 845
// CAUSE: invalid-output | MemRefRewritePattern | needs=dynamic-size ops=memref.alloc,memref.copy | 'memref.alloca' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'memref.alloca' op incorrect number of dynamic sizes, has 0, expected 1

func.func @f(%arg0: memref<1x1xi32>) {
  %c1 = arith.constant 1 : index
  %alloca = memref.alloca(%c1, %c1) : memref<?x?xi32>
  memref.copy %arg0, %alloca : memref<1x1xi32> to memref<?x?xi32>
  return
}
