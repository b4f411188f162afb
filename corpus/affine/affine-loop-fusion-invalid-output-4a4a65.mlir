// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: invalid output for affine.for, affine.store (loop-bound)
// KIND: invalid-output
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/fusion, seed 1, batch 3, case 161
// CAUSE: invalid-output | affine-loop-fusion | needs=loop-bound ops=affine.access,affine.for | operand #N does not dominate this use
// FORMAT: 2
//
// operand #0 does not dominate this use

#map = affine_map<(d0) -> (d0 - 1, 0)>
func.func @f(%arg0: i32, %arg1: memref<2xi32>) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = max #map(%arg2) to 1 {
      affine.store %arg0, %arg1[0] : memref<2xi32>
    }
  }
  affine.for %arg2 = 0 to 0 {
  }
  return
}
