// RUN: mlir-opt %s --convert-vector-to-scf=lower-tensors
//
// TITLE: PrepareTransferWriteConversion: invalid output for vector.mask, vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: convert-vector-to-scf: PrepareTransferWriteConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/transfer-lowering, seed 11, batch 15, case 193
// CAUSE: invalid-output | UnrollTransferWriteConversion | needs=mask untested=boolean ops=vector.transfer_write | 'vector.mask' op expects only one operation to mask
// CAUSE: invalid-output | PrepareTransferWriteConversion | needs=mask untested=boolean ops=vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: tensor<1x2x2xf32>, %arg1: vector<1x2x2xf32>, %arg2: vector<1x2x2xi1>, %arg3: index, %arg4: index, %arg5: index) -> tensor<1x2x2xf32> {
  %0 = vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3, %arg4, %arg5] {in_bounds = [true, true, false]} : vector<1x2x2xf32>, tensor<1x2x2xf32> } : vector<1x2x2xi1> -> tensor<1x2x2xf32>
  return %0 : tensor<1x2x2xf32>
}
