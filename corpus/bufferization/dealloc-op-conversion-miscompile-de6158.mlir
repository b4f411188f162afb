// RUN: mlir-opt %s --bufferization-lower-deallocations | mlir-difftest compare %s -
//
// TITLE: DeallocOpConversion: wrong result for bufferization.dealloc, memref.alloc
// KIND: miscompile
// BLAME: bufferization-lower-deallocations: DeallocOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/freeing, seed 1, batch 29, case 363
// OUTPUT: 22.1.8 with assertions=5f6c51da, 22.1.8=5f6c51da
// CAUSE: miscompile | DeallocOpConversion | needs=nothing untested=boolean ops=bufferization.dealloc,memref.alloc | leak
// FORMAT: 2
//
// the memref<i8> of memref.alloc is never freed
// input %arg0: i1 = 0
// input %arg1: i1 = 1
// allocation: memref.alloc 1 of 6 in @f of the output

func.func @f(%arg0: i1, %arg1: i1) {
  %alloc = memref.alloc() : memref<i8>
  bufferization.dealloc (%alloc, %alloc : memref<i8>, memref<i8>) if (%arg0, %arg1)
  return
}
