// RUN: mlir-opt %s --ownership-based-buffer-deallocation
//
// TITLE: ownership-based-buffer-deallocation: assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock for cf.br, cf.cond_br, memref.alloc, memref.alloca
// KIND: assert
// BLAME: ownership-based-buffer-deallocation
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/deallocation, seed 1, batch 69, case 802
// CAUSE: assert | ownership-based-buffer-deallocation | needs=nothing untested=boolean ops=cf.branch,memref.alloc frame=bufferization::DeallocationState::getMemrefsToRetain | assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock
// FORMAT: 2
//
// assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock

func.func @f(%arg0: i1, %arg1: i1, %arg2: memref<i8>, %arg3: memref<i8>) {
  %alloca = memref.alloca() : memref<i8>
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  %alloc = memref.alloc() : memref<i8>
  cf.cond_br %arg1, ^bb3, ^bb4
^bb3:  // pred: ^bb2
  cf.br ^bb5(%alloc, %alloca : memref<i8>, memref<i8>)
^bb4:  // pred: ^bb2
  cf.br ^bb5(%arg2, %arg3 : memref<i8>, memref<i8>)
^bb5(%0: memref<i8>, %1: memref<i8>):  // 2 preds: ^bb3, ^bb4
  return
}
