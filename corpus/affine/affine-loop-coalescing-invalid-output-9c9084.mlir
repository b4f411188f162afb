// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))'
//
// TITLE: affine-loop-coalescing: invalid output for affine.for
// KIND: invalid-output
// BLAME: affine-loop-coalescing
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 188, case 876
// CAUSE: invalid-output | affine-loop-coalescing | needs=nothing ops=affine.for | dimensional operand cannot be used as a symbol
// FORMAT: 2
//
// dimensional operand cannot be used as a symbol

#map = affine_map<(d0) -> (-d0 + 2)>
func.func @f() {
  affine.for %arg0 = 0 to 3 {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to #map(%arg0) {
      }
    }
  }
  return
}
