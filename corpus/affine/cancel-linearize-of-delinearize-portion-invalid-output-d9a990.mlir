// RUN: mlir-opt %s --canonicalize=top-down=false
//
// TITLE: CancelLinearizeOfDelinearizePortion: invalid output for affine.delinearize_index, affine.linearize_index (flags)
// KIND: invalid-output
// BLAME: canonicalize: CancelLinearizeOfDelinearizePortion
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/loops, seed 4, batch 536, case 55
// CAUSE: invalid-output | CancelLinearizeOfDelinearizePortion | needs=flags ops=affine.delinearize_index,affine.linearize_index | 'affine.delinearize_index' op no basis element may be statically non-positive
// FORMAT: 2
//
// 'affine.delinearize_index' op no basis element may be statically non-positive

func.func @f(%arg0: index, %arg1: index) -> index {
  %0:4 = affine.delinearize_index %arg0 into (3, 1, 4) : index, index, index, index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %1 = affine.linearize_index disjoint [%arg0, %0#0, %0#1, %0#2, %0#3] by (%c0, %c3, %arg1, 4) : index
  return %1 : index
}
