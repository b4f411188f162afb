// RUN: mlir-opt %s --flatten-memref
//
// TITLE: MemRefRewritePattern: invalid output for memref.alloc, memref.copy (zero-dim)
// KIND: invalid-output
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/memory, seed 62, batch 138, case 241
// CAUSE: invalid-output | MemRefRewritePattern | needs=zero-dim ops=memref.alloc,memref.copy | operand #N does not dominate this use
// FORMAT: 2
//
// operand #0 does not dominate this use

func.func @f(%arg0: memref<0x0xf32>) {
  %alloc = memref.alloc() : memref<0x0xf32>
  memref.copy %arg0, %alloc : memref<0x0xf32> to memref<0x0xf32>
  return
}
