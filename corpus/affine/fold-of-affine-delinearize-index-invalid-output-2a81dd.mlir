// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.delinearize_index: invalid output (negative-value)
// KIND: invalid-output
// BLAME: canonicalize: fold of affine.delinearize_index
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/loops, seed 1, batch 133, case 105
// CAUSE: invalid-output | fold of affine.delinearize_index | needs=negative-value ops=affine.delinearize_index | 'affine.delinearize_index' op no basis element may be statically non-positive
// FORMAT: 2
//
// 'affine.delinearize_index' op no basis element may be statically non-positive

func.func @f(%arg0: index) -> index {
  %c-1 = arith.constant -1 : index
  %0:3 = affine.delinearize_index %arg0 into (3, %c-1) : index, index, index
  return %0#0 : index
}
