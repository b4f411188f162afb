// RUN: mlir-opt %s --buffer-deallocation-simplification
//
// TITLE: SplitDeallocWhenNotAliasingAnyOther: SIGSEGV in BufferOriginAnalysis::isSameAllocation for bufferization.dealloc, func.call, memref.extract_strided_metadata, memref.subview (alias, call)
// KIND: crash
// BLAME: buffer-deallocation-simplification: SplitDeallocWhenNotAliasingAnyOther
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/deallocation, seed 1, batch 10, case 6
// CAUSE: crash | SplitDeallocWhenNotAliasingAnyOther | needs=alias,call untested=boolean,layout,rank-0,unit-dim ops=bufferization.dealloc,func.call,memref.extract_strided_metadata,memref.subview frame=BufferOriginAnalysis::isSameAllocation | SIGSEGV in BufferOriginAnalysis::isSameAllocation
// FORMAT: 2
//
// SIGSEGV in BufferOriginAnalysis::isSameAllocation

func.func private @g0(%arg0: memref<1xi32, strided<[1]>>, %arg1: memref<1xi32, strided<[1]>>) -> (i32, memref<1xi32, strided<[1]>>, i1) {
  %c1_i32 = arith.constant 1 : i32
  %true = arith.constant true
  return %c1_i32, %arg1, %true : i32, memref<1xi32, strided<[1]>>, i1
}
func.func @f(%arg0: memref<1xi32, strided<[1]>>, %arg1: memref<1xi32, strided<[1]>>, %arg2: i1, %arg3: memref<i32>, %arg4: memref<i32>, %arg5: i1, %arg6: i1, %arg7: memref<i32>) {
  %subview = memref.subview %arg0[0] [1] [1] : memref<1xi32, strided<[1]>> to memref<1xi32, strided<[1]>>
  %0:3 = call @g0(%subview, %arg1) : (memref<1xi32, strided<[1]>>, memref<1xi32, strided<[1]>>) -> (i32, memref<1xi32, strided<[1]>>, i1)
  %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#1 : memref<1xi32, strided<[1]>> -> memref<i32>, index, index, index
  bufferization.dealloc (%arg3, %arg4, %arg7, %base_buffer : memref<i32>, memref<i32>, memref<i32>, memref<i32>) if (%arg5, %arg6, %arg2, %0#2)
  return
}
