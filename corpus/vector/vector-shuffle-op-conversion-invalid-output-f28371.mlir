// RUN: mlir-opt %s --convert-to-llvm
//
// TITLE: VectorShuffleOpConversion: invalid output for vector.shuffle (poison)
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorShuffleOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 16, case 359
// CAUSE: invalid-output | VectorShuffleOpConversion | needs=poison ops=vector.shuffle | 'llvm.extractvalue' op position out of bounds: N
// FORMAT: 2
//
// 'llvm.extractvalue' op position out of bounds: -1

func.func @f(%arg0: vector<6x2xi32>) -> vector<12x2xi32> {
  %0 = vector.shuffle %arg0, %arg0 [0, 1, -1, 3, 4, 5, 6, 7, 8, 9, 10, 11] : vector<6x2xi32>, vector<6x2xi32>
  return %0 : vector<12x2xi32>
}
