// RUN: mlir-opt %s --buffer-deallocation-pipeline
//
// TITLE: buffer-deallocation-pipeline: invalid output for vector.mask, vector.transfer_read (mask)
// KIND: invalid-output
// BLAME: buffer-deallocation-pipeline
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/from-linalg, seed 31, batch 116, case 25
// CAUSE: invalid-output | buffer-deallocation-pipeline | needs=mask untested=boolean ops=vector.transfer_read | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask
//
// FRONT-END: --convert-elementwise-to-linalg --linalg-inline-scalar-operands '--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map' --buffer-deallocation-pipeline
//> func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: vector<2x2xi1>, %arg3: i8) -> vector<2x2xi8> {
//>   %c0 = arith.constant 0 : index
//>   %c1 = arith.constant 1 : index
//>   %0 = vector.transfer_read %arg1[%c0, %c1], %arg3, %arg2 {in_bounds = [true, false]} : tensor<2x2xi8>, vector<2x2xi8>
//>   %1 = vector.transfer_write %0, %arg0[%c0, %c1] {in_bounds = [true, false]} : vector<2x2xi8>, tensor<2x2xi8>
//>   %cst = arith.constant dense<[[false, false], [false, true]]> : vector<2x2xi1>
//>   %2 = vector.mask %cst, %0 { vector.transfer_read %1[%c0, %c1], %arg3 {in_bounds = [true, false]} : tensor<2x2xi8>, vector<2x2xi8> } : vector<2x2xi1> -> vector<2x2xi8>
//>   return %2 : vector<2x2xi8>
//> }

func.func @f(%arg0: memref<2x2xi8>, %arg1: i8, %arg2: vector<2x2xi8>, %arg3: vector<2x2xi1>) -> vector<2x2xi8> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %0 = vector.mask %arg3, %arg2 { vector.transfer_read %arg0[%c0, %c0_0], %arg1 {in_bounds = [true, false]} : memref<2x2xi8>, vector<2x2xi8> } : vector<2x2xi1> -> vector<2x2xi8>
  return %0 : vector<2x2xi8>
}
