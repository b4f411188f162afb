// RUN: mlir-opt %s --buffer-results-to-out-params=hoist-static-allocs
//
// TITLE: buffer-results-to-out-params: SIGSEGV in bufferization::promoteBufferResultsToOutParams for memref.alloc
// KIND: crash
// BLAME: buffer-results-to-out-params
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/placement, seed 1, batch 37, case 874
// CAUSE: crash | buffer-results-to-out-params | needs=nothing ops=memref.alloc frame=bufferization::promoteBufferResultsToOutParams | SIGSEGV in bufferization::promoteBufferResultsToOutParams
// CAUSE: crash | buffer-results-to-out-params | needs=nothing ops=memref.alloc frame=libMLIR.so.22.1+63c | SIGSEGV in BaseMemRefType::hasRank
// FORMAT: 2
//
// SIGSEGV in bufferization::promoteBufferResultsToOutParams

func.func private @g0(%arg0: i32, %arg1: i32) -> (i32, i32, memref<i32>, memref<i32>) {
  %alloc = memref.alloc() : memref<i32>
  return %arg1, %arg0, %alloc, %alloc : i32, i32, memref<i32>, memref<i32>
}
