// RUN: mlir-opt %s --ownership-based-buffer-deallocation
//
// TITLE: ownership-based-buffer-deallocation: invalid output for affine.for (loop-carried)
// KIND: invalid-output
// BLAME: ownership-based-buffer-deallocation
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/deallocation, seed 1, batch 10, case 162
// CAUSE: invalid-output | ownership-based-buffer-deallocation | needs=loop-carried ops=affine.for | 'affine.for' op operand count N does not match with the total size N specified in attribute 'operandSegmentSizes'
// FORMAT: 2
//
// 'affine.for' op operand count (2) does not match with the total size (1) specified in attribute 'operandSegmentSizes'

func.func @f(%arg0: memref<i32>) -> memref<i32> {
  %0 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %arg0) -> (memref<i32>) {
    affine.yield %arg0 : memref<i32>
  }
  return %0 : memref<i32>
}
