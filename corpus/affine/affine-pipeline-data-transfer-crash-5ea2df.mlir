// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-pipeline-data-transfer))'
//
// TITLE: affine-pipeline-data-transfer: operation destroyed but still has uses in affine::affineForOpBodySkew for affine.dma_start, affine.dma_wait, affine.for, memref.alloc (alias, loop-carried)
// KIND: crash
// BLAME: affine-pipeline-data-transfer
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/dependences, seed 3, batch 56, case 836
// CAUSE: crash | affine-pipeline-data-transfer | needs=alias,loop-carried untested=layout ops=affine.dma_start,affine.dma_wait,affine.for,memref.alloc,memref.dealloc frame=affine::affineForOpBodySkew | operation destroyed but still has uses in affine::affineForOpBodySkew
// CAUSE: crash | affine-pipeline-data-transfer | needs=alias,loop-carried untested=layout ops=affine.dma_start,affine.dma_wait,affine.for,memref.alloc,memref.dealloc | SIGSEGV in DiagnosticArgument::print
// CAUSE: crash | affine-pipeline-data-transfer | needs=alias,loop-carried untested=layout ops=affine.dma_start,affine.dma_wait,affine.for,memref.dealloc | SIGSEGV in DiagnosticArgument::print
// FORMAT: 2
//
// operation destroyed but still has uses in affine::affineForOpBodySkew

func.func @f(%arg0: memref<2x2xi32>, %arg1: memref<1x1xi32, 1>, %arg2: memref<1xi32>, %arg3: memref<2x2xi32>, %arg4: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %0 = affine.for %arg5 = 0 to 0 iter_args(%arg6 = %arg0) -> (memref<2x2xi32>) {
    affine.dma_start %arg4[%arg5 + 1, 2], %arg1[%c0, %c0], %arg2[%c0], %c0 : memref<2x2xi32>, memref<1x1xi32, 1>, memref<1xi32>
    affine.dma_wait %arg2[%c0], %c0 : memref<1xi32>
    affine.yield %arg6 : memref<2x2xi32>
  }
  %1 = affine.for %arg5 = 0 to 0 iter_args(%arg6 = %0) -> (memref<2x2xi32>) {
    %alloc = memref.alloc() : memref<1xi32>
    memref.dealloc %alloc : memref<1xi32>
    affine.yield %arg3 : memref<2x2xi32>
  }
  return
}
