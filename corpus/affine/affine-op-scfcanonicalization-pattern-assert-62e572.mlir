// RUN: mlir-opt %s --scf-for-loop-canonicalization
//
// TITLE: AffineOpSCFCanonicalizationPattern: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue for affine.min, scf.for (extreme-value)
// KIND: assert
// BLAME: scf-for-loop-canonicalization: AffineOpSCFCanonicalizationPattern
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/loops, seed 2, batch 242, case 1129
// CAUSE: assert | AffineOpSCFCanonicalizationPattern | needs=extreme-value untested=negative-value ops=affine.min,scf.for frame=libLLVM.so+5ae | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
// FORMAT: 2
//
// assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue

#map = affine_map<(d0)[s0] -> (2, -d0 + s0)>
func.func @f() -> index {
  %c3 = arith.constant 3 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = scf.for %arg0 = %c3 to %c-9223372036854775808 step %c3 iter_args(%arg1 = %c3) -> (index) {
    %1 = affine.min #map(%arg0)[%c-9223372036854775808]
    scf.yield %1 : index
  }
  return %0 : index
}
