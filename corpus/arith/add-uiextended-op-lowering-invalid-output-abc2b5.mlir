// RUN: mlir-opt %s --convert-to-llvm
//
// TITLE: AddUIExtendedOpLowering: invalid output for arith.addui_extended
// KIND: invalid-output
// BLAME: convert-to-llvm: AddUIExtendedOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/arith, seed 3, batch 55, case 432
// CAUSE: invalid-output | AddUIExtendedOpLowering | needs=nothing untested=boolean ops=arith.addui_extended | 'llvm.extractvalue' op result #N must be LLVM dialect-compatible type, but got 'T'
// FORMAT: 2
//
// 'llvm.extractvalue' op result #0 must be LLVM dialect-compatible type, but got 'index'

func.func @f(%arg0: index, %arg1: index) -> index {
  %sum, %overflow = arith.addui_extended %arg0, %arg1 : index, i1
  return %sum : index
}

// WITNESS: mlir-opt %s --convert-to-llvm
//| //
//| // TITLE: AddUIExtendedOpLowering: invalid output for arith.addui_extended (rank-0)
//| // KIND: invalid-output
//| // BLAME: convert-to-llvm: AddUIExtendedOpLowering
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: lowering/arith, seed 3, batch 24, case 360
//| // CAUSE: invalid-output | AddUIExtendedOpLowering | needs=rank-0 untested=boolean ops=arith.addui_extended | 'llvm.extractvalue' op result #N must be LLVM dialect-compatible type, but got 'T'
//| // FORMAT: 2
//| //
//| // 'llvm.extractvalue' op result #0 must be LLVM dialect-compatible type, but got 'vector<i32>'
//|
//| func.func @f(%arg0: vector<i32>, %arg1: vector<i32>) -> vector<i32> {
//|   %sum, %overflow = arith.addui_extended %arg1, %arg0 : vector<i32>, vector<i1>
//|   return %sum : vector<i32>
//| }
