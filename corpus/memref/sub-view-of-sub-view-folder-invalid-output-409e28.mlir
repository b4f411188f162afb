// RUN: mlir-opt %s --fold-memref-alias-ops
//
// TITLE: SubViewOfSubViewFolder: invalid output for memref.subview (alias)
// KIND: invalid-output
// BLAME: fold-memref-alias-ops: SubViewOfSubViewFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 20, case 838
// CAUSE: invalid-output | SubViewOfSubViewFolder | needs=alias untested=rank-0 ops=memref.subview | expected result type to be 'memref<NxiN, strided<N>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<T, strided<N, offset: ?>>'
// FORMAT: 2
//
// expected result type to be 'memref<1xi32, strided<[1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<i32, strided<[], offset: ?>>'

func.func @f(%arg0: memref<2xi32>) -> memref<i32, strided<[], offset: ?>> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[%c0] [2] [1] : memref<2xi32> to memref<2xi32, strided<[1], offset: ?>>
  %subview_0 = memref.subview %subview[0] [1] [1] : memref<2xi32, strided<[1], offset: ?>> to memref<i32, strided<[], offset: ?>>
  return %subview_0 : memref<i32, strided<[], offset: ?>>
}

// WITNESS: mlir-opt %s --fold-memref-alias-ops
//| //
//| // TITLE: SubViewOfSubViewFolder: invalid output for affine.vector_load, memref.subview (alias)
//| // KIND: invalid-output
//| // BLAME: fold-memref-alias-ops: SubViewOfSubViewFolder
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/views, seed 301, batch 2, case 69
//| // CAUSE: invalid-output | SubViewOfSubViewFolder | needs=alias ops=affine.access,memref.subview,vector.broadcast | expected result type to be 'memref<NxiN, strided<N, offset: N>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<NxiN, strided<N, offset
//| // CAUSE: invalid-output | SubViewOfSubViewFolder | needs=alias ops=memref.subview | expected result type to be 'memref<NxiN, strided<N, offset: N>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<NxiN, strided<N, offset
//| // FORMAT: 2
//| //
//| // expected result type to be 'memref<1xi32, strided<[1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<1xi32, strided<[1], offset: ?>>'
//|
//| func.func @f(%arg0: memref<3xi32>) -> vector<1xi32> {
//|   %c1 = arith.constant 1 : index
//|   %subview = memref.subview %arg0[%c1] [2] [1] : memref<3xi32> to memref<2xi32, strided<[1], offset: ?>>
//|   %subview_0 = memref.subview %subview[0] [1] [1] : memref<2xi32, strided<[1], offset: ?>> to memref<1xi32, strided<[1], offset: ?>>
//|   %0 = affine.vector_load %subview_0[0] : memref<1xi32, strided<[1], offset: ?>>, vector<1xi32>
//|   return %0 : vector<1xi32>
//| }
