// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))'
//
// TITLE: affine-loop-unroll: assertion 'step has to be a positive integer constant' in affine::AffineForOp::setStep for affine.for, vector.print
// KIND: assert
// BLAME: affine-loop-unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/affine-loops, seed 2, batch 204, case 410
// CAUSE: assert | affine-loop-unroll | needs=nothing ops=affine.for frame=affine::AffineForOp::setStep | assertion 'step has to be a positive integer constant' in affine::AffineForOp::setStep
// CAUSE: hang | affine-loop-unroll | needs=nothing ops=affine.for | does not finish
// FORMAT: 2
//
// assertion 'step has to be a positive integer constant' in affine::AffineForOp::setStep

#map = affine_map<(d0) -> (d0 + 2)>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index, %arg1: index) {
  affine.for %arg2 = #map(%arg1) to #map1(%arg1) {
    vector.print %arg0 : index
  }
  return
}
