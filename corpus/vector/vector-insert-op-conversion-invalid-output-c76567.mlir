// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: VectorInsertOpConversion: invalid output for vector.insert
// KIND: invalid-output
// BLAME: convert-vector-to-llvm: VectorInsertOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 61, case 900
// CAUSE: invalid-output | VectorInsertOpConversion | needs=nothing ops=vector.insert | 'llvm.insertvalue' op Type mismatch: cannot insert '!llvm.array<N x T>' into '!llvm.array<N x array<N x T>>'
// FORMAT: 2
//
// 'llvm.insertvalue' op Type mismatch: cannot insert '!llvm.array<2 x vector<1xi32>>' into '!llvm.array<2 x array<2 x vector<[1]xi32>>>'

func.func @f(%arg0: vector<2x1xi32>, %arg1: vector<2x2x[1]xi32>) -> vector<2x2x[1]xi32> {
  %0 = vector.insert %arg0, %arg1 [1] : vector<2x1xi32> into vector<2x2x[1]xi32>
  return %0 : vector<2x2x[1]xi32>
}
