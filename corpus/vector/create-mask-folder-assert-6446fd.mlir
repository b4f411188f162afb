// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: CreateMaskFolder: assertion 'Iteratees do not have equal length' in llvm::zip_equal for vector.create_mask, vector.mask, vector.transfer_write (mask)
// KIND: assert
// BLAME: convert-vector-to-llvm: CreateMaskFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector-memory, seed 3, batch 43, case 166
// CAUSE: assert | CreateMaskFolder | needs=mask untested=boolean ops=vector.create_mask,vector.transfer_write | assertion 'Iteratees do not have equal length' in llvm::zip_equal
// CAUSE: crash | CreateMaskFolder | needs=mask untested=boolean ops=vector.create_mask,vector.transfer_write | SIGSEGV
// FORMAT: 2
//
// assertion 'Iteratees do not have equal length' in llvm::zip_equal

func.func @f(%arg0: memref<2xi32>, %arg1: vector<2xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2 : vector<2xi1>
  vector.mask %0 { vector.transfer_write %arg1, %arg0[%c1] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
  return
}
