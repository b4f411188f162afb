// RUN: mlir-opt %s --lower-affine
//
// TITLE: AffineParallelLowering: invalid output for affine.parallel (signedness)
// KIND: invalid-output
// BLAME: lower-affine: AffineParallelLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 41, batch 186, case 330
// CAUSE: invalid-output | AffineParallelLowering | needs=signedness ops=affine.parallel | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

func.func @f(%arg0: ui8) -> ui8 {
  %0 = affine.parallel (%arg1) = (0) to (0) reduce ("addi") -> (ui8) {
    affine.yield %arg0 : ui8
  }
  return %0 : ui8
}
