// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))'
//
// TITLE: affine-loop-coalescing: invalid output for scf.for
// KIND: invalid-output
// BLAME: affine-loop-coalescing
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/loops, seed 11, batch 2, case 167
// CAUSE: invalid-output | affine-loop-coalescing | needs=nothing untested=extreme-value,negative-value ops=scf.for | 'affine.delinearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due t
// FORMAT: 2
//
// 'affine.delinearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite

func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c0 to %c-9223372036854775808 step %c1 iter_args(%arg2 = %arg0) -> (index) {
    %1 = scf.for %arg3 = %c1 to %c1 step %arg0 iter_args(%arg4 = %arg2) -> (index) {
      scf.yield %arg4 : index
    }
    scf.yield %1 : index
  }
  return %0 : index
}
