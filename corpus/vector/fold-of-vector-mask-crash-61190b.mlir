// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.mask: SIGSEGV in vector::MaskOp::fold for vector.constant_mask (mask, unit-dim)
// KIND: crash
// BLAME: canonicalize: fold of vector.mask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#183781
// ORIGIN: vector/lowering-passes, seed 1, batch 76, case 407
// CAUSE: crash | fold of vector.mask | needs=mask,unit-dim untested=boolean ops=vector.constant_mask frame=vector::MaskOp::fold | SIGSEGV in vector::MaskOp::fold
// FORMAT: 2
//
// SIGSEGV in vector::MaskOp::fold

func.func @f(%arg0: vector<1xi32>) -> vector<1xi32> {
  %0 = vector.constant_mask [1] : vector<1xi1>
  %1 = vector.mask %0, %arg0 { vector.yield %arg0 : vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %1 : vector<1xi32>
}
