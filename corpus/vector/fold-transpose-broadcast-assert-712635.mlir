// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldTransposeBroadcast: assertion 'not broadcastable directly to transpose output' in FoldTransposeBroadcast::matchAndRewrite for vector.broadcast, vector.transpose (scalable)
// KIND: assert
// BLAME: canonicalize: FoldTransposeBroadcast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: vector/folding, seed 1, batch 6, case 333
// CAUSE: assert | FoldTransposeBroadcast | needs=scalable untested=unit-dim ops=vector.broadcast,vector.transpose frame=FoldTransposeBroadcast::matchAndRewrite | assertion 'not broadcastable directly to transpose output' in FoldTransposeBroadcast::matchAndRewrite
// CAUSE: invalid-output | FoldTransposeBroadcast | needs=scalable untested=unit-dim ops=vector.broadcast,vector.transpose | 'vector.broadcast' op dimension mismatch (N vs. N)
// FORMAT: 2
//
// assertion 'not broadcastable directly to transpose output' in FoldTransposeBroadcast::matchAndRewrite

func.func @f(%arg0: vector<1x[1]x2xi32>) -> vector<2x[1]x1x2xi32> {
  %0 = vector.broadcast %arg0 : vector<1x[1]x2xi32> to vector<2x1x[1]x2xi32>
  %1 = vector.transpose %0, [0, 2, 1, 3] : vector<2x1x[1]x2xi32> to vector<2x[1]x1x2xi32>
  return %1 : vector<2x[1]x1x2xi32>
}
