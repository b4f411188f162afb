// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: SubviewFolder: assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims for memref.subview (stride, unit-dim)
// KIND: assert
// BLAME: expand-strided-metadata: SubviewFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 2, case 4
// CAUSE: assert | SubviewFolder | needs=stride,unit-dim untested=alias ops=memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
// CAUSE: crash | SubviewFolder | needs=stride,unit-dim untested=alias ops=memref.subview frame=libLLVM.so.22.1+bf6 | out of memory in memref::SubViewOp::getDroppedDims
// FORMAT: 2
//
// assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims

func.func @f(%arg0: memref<2x2xi32>) -> memref<1xi32, strided<[4]>> {
  %subview = memref.subview %arg0[0, 0] [1, 1] [2, 1] : memref<2x2xi32> to memref<1xi32, strided<[4]>>
  return %subview : memref<1xi32, strided<[4]>>
}

// WITNESS: mlir-opt %s --expand-strided-metadata
//| //
//| // TITLE: SubviewFolder: SIGSEGV for memref.subview (alias, stride, unit-dim)
//| // KIND: crash
//| // BLAME: expand-strided-metadata: SubviewFolder
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/views, seed 301, batch 164, case 948
//| // CAUSE: crash | SubviewFolder | needs=alias,stride,unit-dim ops=memref.subview | out of memory
//| // CAUSE: crash | SubviewFolder | needs=alias,stride,unit-dim ops=memref.subview | SIGSEGV
//| // CAUSE: assert | SubviewFolder | needs=alias,stride,unit-dim ops=memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
//| // CAUSE: assert | SubviewFolder | needs=stride,unit-dim untested=alias ops=memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
//| // CAUSE: crash | SubviewFolder | needs=alias,stride,unit-dim ops=memref.subview frame=libLLVM.so.22.1+bf6 | out of memory in memref::SubViewOp::getDroppedDims
//| // CAUSE: crash | SubviewFolder | needs=stride,unit-dim untested=alias ops=memref.subview frame=libLLVM.so.22.1+bf6 | out of memory in memref::SubViewOp::getDroppedDims
//| // FORMAT: 2
//| //
//| // out of memory
//|
//| func.func @f(%arg0: memref<3x1x2xi32>) -> memref<?x1xi32, strided<[?, 2], offset: ?>> {
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   %subview = memref.subview %arg0[%c0, %c0, 1] [%c2, 1, 1] [%c1, 1, 2] : memref<3x1x2xi32> to memref<?x1xi32, strided<[?, 2], offset: ?>>
//|   return %subview : memref<?x1xi32, strided<[?, 2], offset: ?>>
//| }
