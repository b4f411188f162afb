// RUN: mlir-opt %s --lower-affine
//
// TITLE: AffineParallelLowering: invalid output for affine.parallel
// KIND: invalid-output
// BLAME: lower-affine: AffineParallelLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/placement, seed 31, batch 245, case 1726
// CAUSE: invalid-output | AffineParallelLowering | needs=nothing ops=affine.parallel | 'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step
// FORMAT: 2
//
// 'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step

func.func @f() {
  affine.parallel () = () to () {
  }
  return
}
