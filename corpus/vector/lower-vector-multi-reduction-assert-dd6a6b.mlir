// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))'
//
// TITLE: fold of vector.extract: assertion 'Cannot create permutation map from empty permutation vector' in AffineMap::getPermutationMap for vector.shape_cast, vector.transpose
// KIND: assert
// BLAME: lower-vector-multi-reduction: fold of vector.extract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: vector/lowering-passes, seed 1, batch 101, case 948
// CAUSE: assert | fold of vector.extract | needs=nothing untested=rank-0,unit-dim ops=vector.extract,vector.shape_cast,vector.transpose frame=AffineMap::getPermutationMap | assertion 'Cannot create permutation map from empty permutation vector' in AffineMap::getPermutationMap
// CAUSE: crash | fold of vector.extract | needs=nothing untested=rank-0,unit-dim ops=vector.extract,vector.shape_cast,vector.transpose frame=AffineMap::getNumResults | SIGSEGV in AffineMap::getNumResults
// FORMAT: 2
//
// assertion 'Cannot create permutation map from empty permutation vector' in AffineMap::getPermutationMap

func.func @f(%arg0: vector<f32>) -> f32 {
  %0 = vector.transpose %arg0, [] : vector<f32> to vector<f32>
  %1 = vector.shape_cast %0 : vector<f32> to vector<1x1x1xf32>
  %2 = vector.extract %1[0, 0, 0] : f32 from vector<1x1x1xf32>
  return %2 : f32
}
