// RUN: mlir-opt %s --scf-forall-to-parallel
//
// TITLE: scf-forall-to-parallel: invalid output for scf.forall
// KIND: invalid-output
// BLAME: scf-forall-to-parallel
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/parallel-loops, seed 31, batch 246, case 468
// CAUSE: invalid-output | scf-forall-to-parallel | needs=nothing ops=scf.forall | 'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step
// FORMAT: 2
//
// 'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step

func.func @f() {
  scf.forall () in () {
  }
  return
}
