// RUN: mlir-opt %s --flatten-memref
//
// TITLE: MemRefRewritePattern: assertion 'Dimension mismatch' in AffineMap::getMinorIdentityMap for vector.transfer_write
// KIND: assert
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 20, case 688
// CAUSE: assert | MemRefRewritePattern | needs=nothing ops=vector.transfer_write frame=AffineMap::getMinorIdentityMap | assertion 'Dimension mismatch' in AffineMap::getMinorIdentityMap
// CAUSE: invalid-output | MemRefRewritePattern | needs=nothing ops=vector.transfer_write | 'vector.transfer_write' op requires a permutation_map with result dims of the same rank as the vector type
// FORMAT: 2
//
// assertion 'Dimension mismatch' in AffineMap::getMinorIdentityMap

func.func @f(%arg0: vector<2x2xi8>, %arg1: memref<1x1x2x2xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg0, %arg1[%c0, %c0, %c0, %c0] {in_bounds = [true, true]} : vector<2x2xi8>, memref<1x1x2x2xi8>
  return
}
