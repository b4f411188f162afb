// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: DropLinearizeUnitComponentsIfDisjointOrZero: wrong result for affine.linearize_index (flags, negative-value)
// KIND: miscompile
// BLAME: canonicalize: DropLinearizeUnitComponentsIfDisjointOrZero
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/indexing, seed 43, batch 34, case 96
// OUTPUT: 22.1.8 with assertions=c78c7567, 22.1.8=c78c7567
// CAUSE: miscompile | DropLinearizeUnitComponentsIfDisjointOrZero | needs=flags,negative-value ops=affine.linearize_index | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = -1
// input %arg1: index = 0
// input %arg2: index = 0
// expected result 0 = -2
// actual   result 0 = 0
// native execution: confirms the wrong value

func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
  %0 = affine.linearize_index disjoint [%arg0, %arg1, %arg2] by (1, 1, 2) : index
  return %0 : index
}
