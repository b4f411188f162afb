// RUN: mlir-opt %s --convert-arith-to-llvm
//
// TITLE: MulIExtendedOpLowering: invalid output for arith.mulsi_extended (scalable)
// KIND: invalid-output
// BLAME: convert-arith-to-llvm: MulIExtendedOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/arith, seed 3, batch 41, case 899
// CAUSE: invalid-output | MulIExtendedOpLowering | needs=scalable ops=arith.mulsi_extended | input and output vectors are of incompatible shape
// FORMAT: 2
//
// input and output vectors are of incompatible shape

func.func @f(%arg0: vector<[1]xi32>, %arg1: vector<[1]xi32>) -> vector<[1]xi32> {
  %low, %high = arith.mulsi_extended %arg1, %arg0 : vector<[1]xi32>
  return %low : vector<[1]xi32>
}
