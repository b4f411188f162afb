// RUN: mlir-opt %s --canonicalize
//
// TITLE: CanonializeEmptyMaskOp: invalid output for vector.mask
// KIND: invalid-output
// BLAME: canonicalize: CanonializeEmptyMaskOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#183781
// ORIGIN: vector/sequences, seed 1, batch 290, case 2289
// CAUSE: invalid-output | CanonializeEmptyMaskOp | needs=nothing untested=boolean,mask | 'arith.select' op failed to verify that condition is signless T or has matching shape
// FORMAT: 2
//
// 'arith.select' op failed to verify that condition is signless i1 or has matching shape

func.func @f(%arg0: vector<2xi1>, %arg1: vector<i8>, %arg2: vector<i8>) -> vector<i8> {
  %0 = vector.mask %arg0, %arg1 { vector.yield %arg2 : vector<i8> } : vector<2xi1> -> vector<i8>
  return %0 : vector<i8>
}
