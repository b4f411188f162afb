// RUN: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//
// TITLE: remove-dead-values: wrong result for memref.extract_strided_metadata, memref.reinterpret_cast, memref.store, scf.if (alias, conditional)
// KIND: miscompile
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/effects, seed 42, batch 29, case 5
// OUTPUT: 22.1.8 with assertions=e78148f3, 22.1.8=e78148f3
// CAUSE: miscompile | remove-dead-values | needs=alias,conditional untested=boolean,rank-0 ops=memref.access,memref.extract_strided_metadata,memref.reinterpret_cast,scf.if | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi8> = [1, 2]
// input %arg1: i1 = 1
// input %arg2: i8 = 4
// expected %arg0 after the call = [4, 2]
// actual   %arg0 after the call = [1, 2]
// first difference at [0]: expected 4, actual 1
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi8>, %arg1: i1, %arg2: i8) {
  %c0 = arith.constant 0 : index
  scf.if %arg1 {
    memref.store %arg2, %arg0[%c0] : memref<2xi8>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<2xi8> -> memref<i8>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<i8> to memref<?xi8, strided<[?], offset: ?>>
  } else {
  }
  return
}

// WITNESS: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//| //
//| // TITLE: remove-dead-values: new poison for memref.extract_strided_metadata, memref.reinterpret_cast, memref.store, scf.for (alias, loop-carried)
//| // KIND: miscompile
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/effects, seed 42, batch 29, case 22
//| // OUTPUT: 22.1.8 with assertions=1ce643c0, 22.1.8=1ce643c0
//| // CAUSE: miscompile | remove-dead-values | needs=alias,loop-carried untested=rank-0 ops=memref.access,memref.extract_strided_metadata,memref.reinterpret_cast,scf.for | poison
//| // FORMAT: 2
//| //
//| // new undefined behaviour: func.func depends on poison
//| // input %arg0: memref<2x1xi8> = [[-3], [0]]
//| // input %arg1: i8 = -1
//| // expected result 0 = [[-1], [0]]
//| // expected %arg0 after the call = [[-1], [0]]
//|
//| func.func @f(%arg0: memref<2x1xi8>, %arg1: i8) -> memref<2x1xi8> {
//|   %c1 = arith.constant 1 : index
//|   %c0 = arith.constant 0 : index
//|   %0 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg0) -> (memref<2x1xi8>) {
//|     scf.yield %arg3 : memref<2x1xi8>
//|   }
//|   %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<2x1xi8> -> memref<i8>, index, index, index, index, index
//|   %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [1, %sizes#1], strides: [1, 1] : memref<i8> to memref<1x?xi8, strided<[1, 1]>>
//|   memref.store %arg1, %reinterpret_cast[%c0, %c0] : memref<1x?xi8, strided<[1, 1]>>
//|   return %0 : memref<2x1xi8>
//| }

// WITNESS: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//| //
//| // TITLE: remove-dead-values: wrong result for arith.index_cast, memref.extract_strided_metadata, memref.store, scf.if (conditional)
//| // KIND: miscompile
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/effects, seed 43, batch 254, case 698
//| // OUTPUT: 22.1.8 with assertions=a986416d, 22.1.8=a986416d
//| // CAUSE: miscompile | remove-dead-values | needs=conditional untested=boolean,rank-0 ops=memref.access,memref.extract_strided_metadata,scf.if | value
//| // FORMAT: 2
//| //
//| // %arg1 after the call has a wrong value
//| // input %arg0: i1 = 1
//| // input %arg1: memref<1xi8> = [0]
//| // input %arg2: memref<1x2xi8> = [[-1, 0]]
//| // expected %arg1 after the call = [1]
//| // actual   %arg1 after the call = [0]
//| // first difference at [0]: expected 1, actual 0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i1, %arg1: memref<1xi8>, %arg2: memref<1x2xi8>) {
//|   %c0 = arith.constant 0 : index
//|   scf.if %arg0 {
//|     %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg2 : memref<1x2xi8> -> memref<i8>, index, index, index, index, index
//|     %0 = arith.index_cast %sizes#0 : index to i8
//|     memref.store %0, %arg1[%c0] : memref<1xi8>
//|   }
//|   return
//| }
