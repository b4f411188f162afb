// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.extract: assertion 'Invalid index!' in llvm::ArrayRef::operator[] for vector.shuffle (rank-0)
// KIND: assert
// BLAME: canonicalize: fold of vector.extract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: vector/folding, seed 1, batch 25, case 1908
// CAUSE: assert | fold of vector.extract | needs=rank-0 ops=vector.extract,vector.shuffle frame=vector::ExtractOp::fold | assertion 'Invalid index!' in llvm::ArrayRef::operator[]
// CAUSE: crash | fold of vector.extract | needs=rank-0 ops=vector.extract,vector.shuffle frame=vector::ExtractOp::fold | SIGSEGV in vector::ExtractOp::fold
// CAUSE: crash | fold of vector.extract | needs=rank-0 ops=vector.extract,vector.shuffle | SIGSEGV
// FORMAT: 2
//
// assertion 'Invalid index!' in llvm::ArrayRef::operator[]

func.func @f(%arg0: vector<f32>, %arg1: vector<f32>) -> f32 {
  %0 = vector.shuffle %arg0, %arg1 [0, 0, 1, 0] : vector<f32>, vector<f32>
  %1 = vector.extract %0[3] : f32 from vector<4xf32>
  return %1 : f32
}
