// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.min: assertion 'Divide would overflow' in llvm::divideCeilSigned (extreme-value, negative-value, semi-affine)
// KIND: assert
// BLAME: canonicalize: fold of affine.min
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/indexing, seed 2, batch 208, case 718
// CAUSE: assert | fold of affine.min | needs=extreme-value,negative-value,semi-affine ops=affine.min frame=AffineMap::partialConstantFold | assertion 'Divide would overflow' in llvm::divideCeilSigned
// FORMAT: 2
//
// assertion 'Divide would overflow' in llvm::divideCeilSigned

#map = affine_map<()[s0, s1] -> (s0 + s0 * s0, (s1 ceildiv s0) * 4)>
func.func @f() -> index {
  %c-1 = arith.constant -1 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = affine.min #map()[%c-1, %c-9223372036854775808]
  return %0 : index
}
