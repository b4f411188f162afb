// RUN: mlir-opt %s --affine-fold-memref-alias-ops --mlir-print-op-generic > %t && mlir-opt %s --affine-fold-memref-alias-ops | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: printer of affine.store: invalid output for memref.collapse_shape
// KIND: invalid-output
// BLAME: printer of affine.store
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 3, batch 66, case 670
// CAUSE: invalid-output | printer of affine.store | needs=nothing ops=affine.access,affine.delinearize_index | expected ']' in affine map
// FORMAT: 2
//
// after the output is printed and parsed back: expected ']' in affine map

func.func @f(%arg0: i8, %arg1: index, %arg2: memref<2x1xi8>) {
  %collapse_shape = memref.collapse_shape %arg2 [[0, 1]] : memref<2x1xi8> into memref<2xi8>
  affine.store %arg0, %collapse_shape[%arg1] : memref<2xi8>
  return
}

// WITNESS: mlir-opt %s --affine-fold-memref-alias-ops --mlir-print-op-generic > %t && mlir-opt %s --affine-fold-memref-alias-ops | mlir-opt --mlir-print-op-generic | diff %t -
//| //
//| // TITLE: printer of affine.load: invalid output for memref.collapse_shape
//| // KIND: invalid-output
//| // BLAME: printer of affine.load
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/views, seed 1, batch 60, case 696
//| // CAUSE: invalid-output | printer of affine.load | needs=nothing ops=affine.access,affine.delinearize_index | expected ']' in affine map
//| // FORMAT: 2
//| //
//| // after the output is printed and parsed back: expected ']' in affine map
//|
//| func.func @f(%arg0: memref<1x2xi8>, %arg1: index) -> i8 {
//|   %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<1x2xi8> into memref<2xi8>
//|   %0 = affine.load %collapse_shape[symbol(%arg1)] : memref<2xi8>
//|   return %0 : i8
//| }
