// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorLoadStoreConversion: wrong result for vector.store (odd-integer, vector-access)
// KIND: miscompile
// BLAME: convert-vector-to-llvm: VectorLoadStoreConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector-memory, seed 3, batch 12, case 7
// OUTPUT: 22.1.8 with assertions=34d4aec1, 22.1.8=34d4aec1
// CAUSE: miscompile | VectorLoadStoreConversion | needs=odd-integer,vector-access ops=vector.store | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2xi24> = [-4, 1]
// input %arg1: vector<2xi24> = [-1, 3]
// expected %arg0 after the call = [-1, 3]
// actual   %arg0 after the call = [-1, 0]
// first difference at [1]: expected 3, actual 0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2xi24>, %arg1: vector<2xi24>) {
  %c0 = arith.constant 0 : index
  vector.store %arg1, %arg0[%c0] : memref<2xi24>, vector<2xi24>
  return
}
