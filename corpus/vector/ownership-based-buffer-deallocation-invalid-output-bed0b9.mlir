// RUN: mlir-opt %s --ownership-based-buffer-deallocation
//
// TITLE: ownership-based-buffer-deallocation: invalid output for vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: ownership-based-buffer-deallocation
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/deallocation, seed 1, batch 30, case 56
// CAUSE: invalid-output | ownership-based-buffer-deallocation | needs=mask untested=boolean ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: vector<2xi1>, %arg1: i32, %arg2: memref<2xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %arg0 { vector.transfer_read %arg2[%c0], %arg1 : memref<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}
