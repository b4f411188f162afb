// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: StoreOpOfSubViewOpFolder: wrong result for memref.subview, vector.store (stride, vector-access)
// KIND: miscompile
// BLAME: apply_patterns.memref.fold_memref_alias_ops: StoreOpOfSubViewOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 48, case 395
// OUTPUT: 22.1.8 with assertions=271986b4, 22.1.8=271986b4
// CAUSE: miscompile | StoreOpOfSubViewOpFolder | needs=stride,vector-access untested=alias,unit-dim ops=memref.subview,vector.store | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3x2xi32> = [[2, 3], [1, 3], [-2, -4]]
// input %arg1: vector<2x1xi32> = [[-4], [-1]]
// expected %arg0 after the call = [[-4, 3], [1, 3], [-1, -4]]
// actual   %arg0 after the call = [[-4, 3], [-1, 3], [-2, -4]]
// first difference at [1, 0]: expected 1, actual -1
// native execution: the output does not lower to LLVM and run

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<3x2xi32>, %arg1: vector<2x1xi32>) {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0, 0] [2, 1] [2, 1] : memref<3x2xi32> to memref<2x1xi32, strided<[4, 1]>>
    vector.store %arg1, %subview[%c0, %c0] : memref<2x1xi32, strided<[4, 1]>>, vector<2x1xi32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.fold_memref_alias_ops
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --fold-memref-alias-ops | mlir-difftest compare %s -
//| //
//| // TITLE: StoreOpOfSubViewOpFolder: wrong result for memref.subview, vector.store (vector-access)
//| // KIND: miscompile
//| // BLAME: fold-memref-alias-ops: StoreOpOfSubViewOpFolder
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/views, seed 3, batch 43, case 532
//| // OUTPUT: 22.1.8 with assertions=690df1a6, 22.1.8=690df1a6
//| // CAUSE: miscompile | StoreOpOfSubViewOpFolder | needs=vector-access untested=alias ops=memref.subview,vector.store | value
//| // CAUSE: invalid-output | AccessOpOfSubViewOpFolder | needs=nothing untested=alias ops=memref.access,memref.subview,vector.extract | 'affine.apply' op created with unregistered dialect. If this is intended, please call allowUnregisteredDialectsN on the MLIRContext, or use -allow-unregistered-
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2x2x3xi32> = [[[2, 3, 1], [3, -2, -4]], [[-4, -1, 4], [-4, -2, 1]]]
//| // input %arg1: vector<2x3xi32> = [[-1, 4, 0], [1, -2, 1]]
//| // expected %arg0 after the call = [[[-1, 4, 0], [3, -2, -4]], [[1, -2, 1], [-4, -2, 1]]]
//| // actual   %arg0 after the call = [[[-1, 4, 0], [1, -2, 1]], [[-4, -1, 4], [-4, -2, 1]]]
//| // first difference at [0, 1, 0]: expected 3, actual 1
//| // native execution: the output does not lower to LLVM and run
//|
//| func.func @f(%arg0: memref<2x2x3xi32>, %arg1: vector<2x3xi32>) {
//|   %c0 = arith.constant 0 : index
//|   %subview = memref.subview %arg0[0, 0, 0] [2, 1, 3] [1, 1, 1] : memref<2x2x3xi32> to memref<2x3xi32, strided<[6, 1]>>
//|   vector.store %arg1, %subview[%c0, %c0] : memref<2x3xi32, strided<[6, 1]>>, vector<2x3xi32>
//|   return
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: StoreOpOfSubViewOpFolder: wrong result for memref.store, memref.subview (stride)
//| // KIND: miscompile
//| // BLAME: apply_patterns.memref.fold_memref_alias_ops: StoreOpOfSubViewOpFolder
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/views, seed 74, batch 175, case 483
//| // OUTPUT: 22.1.8 with assertions=2c060e14, 22.1.8=2c060e14
//| // CAUSE: miscompile | StoreOpOfSubViewOpFolder | needs=stride untested=alias,unit-dim ops=memref.access,memref.subview | value
//| // CAUSE: miscompile | AccessOpOfSubViewOpFolder | needs=stride,unit-dim untested=alias ops=memref.access,memref.subview | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2x2x1xindex> = [[[3], [-1]], [[1], [-3]]]
//| // expected %arg0 after the call = [[[3], [0]], [[1], [-3]]]
//| // actual   %arg0 after the call = [[[3], [-1]], [[0], [-3]]]
//| // first difference at [0, 1, 0]: expected 0, actual -1
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2x2x1xindex>) {
//|     %c0 = arith.constant 0 : index
//|     %c1 = arith.constant 1 : index
//|     %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 2] : memref<2x2x1xindex> to memref<2x1xindex, strided<[1, 2]>>
//|     %subview_0 = memref.subview %subview[0, 0] [2, 1] [1, 1] : memref<2x1xindex, strided<[1, 2]>> to memref<2xindex, strided<[1]>>
//|     memref.store %c0, %subview_0[%c1] : memref<2xindex, strided<[1]>>
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.memref.fold_memref_alias_ops
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
