// RUN: mlir-opt %s --flatten-memref
//
// TITLE: VectorTransferOpFlattenPattern: invalid output for vector.mask, vector.transfer_write (mask)
// KIND: invalid-output
// BLAME: flatten-memref: VectorTransferOpFlattenPattern
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 301, batch 89, case 376
// CAUSE: invalid-output | VectorTransferOpFlattenPattern | needs=mask untested=boolean ops=vector.transfer_write | 'vector.mask' op expects only one operation to mask
// CAUSE: invalid-output | MemRefRewritePattern | needs=mask untested=boolean ops=vector.transfer_write | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: memref<2x1xi8>, %arg1: vector<2xi8>, %arg2: vector<2xi1>) {
  %c0 = arith.constant 0 : index
  vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true]} : vector<2xi8>, memref<2x1xi8> } : vector<2xi1>
  return
}
